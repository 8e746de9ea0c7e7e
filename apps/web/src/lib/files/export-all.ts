import { packSaves } from './archive.ts';
import { keptBoards } from './boards/kept-boards.ts';
import { download, fileNameOf } from './download.ts';
import { readJournal } from './journal.ts';
import { listSaves, textOfSave } from './saves/saves.ts';

/** Downloads every save, damaged ones too, every board and the player's progress, as one zip archive. */
export async function exportAll(): Promise<void> {
  const saves = (await listSaves()).map(async (save, place) => ({
    ...save,
    marks: save.bookmark?.marks,
    fileName: `${fileNameOf(save.name, save.players)} (${place + 1}).jsonl`,
    content: await textOfSave(save.id),
  }));
  const boards = keptBoards().map(({ id: _id, ...stored }) => stored);
  download(
    `freehold-games-${new Date().toISOString().slice(0, 10)}.zip`,
    packSaves(await Promise.all(saves), boards, (await readJournal()).entries),
  );
}
