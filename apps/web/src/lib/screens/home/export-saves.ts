import { packSaves } from '$lib/files/archive.ts';
import { download, fileNameOf } from '$lib/files/download.ts';
import { listSaves, textOfSave } from '$lib/files/saves/saves.ts';

/** Downloads every save, damaged ones too, as one zip archive of records. */
export async function exportSaves(): Promise<void> {
  const saves = (await listSaves()).map(async (save, place) => ({
    ...save,
    fileName: `${fileNameOf(save.name, save.players)} (${place + 1}).jsonl`,
    content: await textOfSave(save.id),
  }));
  download(
    `freehold-games-${new Date().toISOString().slice(0, 10)}.zip`,
    packSaves(await Promise.all(saves)),
  );
}
