import { packSaves } from './archive.ts';
import { keptBoards } from './boards/kept-boards.ts';
import { download, fileNameOf } from './download.ts';
import { listSaves, textOfSave } from './saves/saves.ts';

/** Downloads every save, damaged ones too, and every board, as one zip archive. */
export async function exportAll(): Promise<void> {
  const saves = (await listSaves()).map(async (save, place) => ({
    ...save,
    fileName: `${fileNameOf(save.name, save.players)} (${place + 1}).jsonl`,
    content: await textOfSave(save.id),
  }));
  const boards = keptBoards().map(({ id: _id, ...stored }) => stored);
  download(
    `freehold-games-${new Date().toISOString().slice(0, 10)}.zip`,
    packSaves(await Promise.all(saves), boards),
  );
}
