import { LIMITS } from '@freehold/formats';
import { strToU8, unzipSync, zipSync } from 'fflate';

/** One record file in an archive of saves. `name` is what its players called the game, if they did. */
export interface Archived<Content> {
  readonly name: string | null;
  readonly fileName: string;
  readonly content: Content;
}

/** Beside the records, this file gives the names of the games by the names of their files. */
const NAMES = 'names.json';

/** A zip archive of record files, which either app opens one by one. */
export function packSaves(saves: readonly Archived<string>[]): Uint8Array<ArrayBuffer> {
  const names = Object.fromEntries(saves.map(({ fileName, name }) => [fileName, name]));
  const files = Object.fromEntries(saves.map(({ fileName, content }) => [fileName, strToU8(content)]));
  return new Uint8Array(zipSync({ ...files, [NAMES]: strToU8(JSON.stringify(names, null, 2)) }));
}

/** The records in a zip archive, in any of its folders. It throws a sentence if there are none to be had. */
export function unpackSaves(archive: Uint8Array): Archived<Uint8Array<ArrayBuffer>>[] {
  let size = 0;
  const entries = unzipSync(archive, {
    filter({ name, originalSize }) {
      const fileName = fileNameIn(name);
      const wanted = fileName === NAMES || /^[^.].*\.jsonl$/i.test(fileName);
      if (wanted && (size += originalSize) > LIMITS.recordBytes)
        throw new Error(`it unpacks to more than ${LIMITS.recordBytes / 1e6} MB.`);
      return wanted;
    },
  });
  const files = Object.entries(entries).map(([path, bytes]) => ({
    fileName: fileNameIn(path),
    content: new Uint8Array(bytes),
  }));
  const records = files.filter(({ fileName }) => fileName !== NAMES);
  if (records.length === 0) throw new Error('it holds no records.');
  const names = namesIn(files.find(({ fileName }) => fileName === NAMES)?.content);
  return records.map((file) => {
    const name = names[file.fileName];
    return { ...file, name: typeof name === 'string' ? name.slice(0, LIMITS.name) : null };
  });
}

function fileNameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The games matter more than their names, so a list that cannot be read is no reason to refuse them. */
function namesIn(bytes?: Uint8Array): Record<string, unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) ?? {};
  } catch {
    return {};
  }
}
