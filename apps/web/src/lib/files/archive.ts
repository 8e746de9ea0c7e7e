import { LIMITS } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { marksIn, type Mark } from '@freehold/table';
import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { NAMED } from './download.ts';

/** What a record does not say of its game. */
export interface Label {
  /** What its players called it, if they did. */
  readonly name: string | null;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  readonly marks?: readonly Mark[];
}

/** Beside the records, these give each game's name, date and marks by the name of its file, the last played first. */
const NAMES = 'names.json';
const DATES = 'dates.json';
const MARKS = 'marks.json';

/** The browser's own boards, as it keeps them. They may have mistakes, which a board file could not hold. */
const BOARDS = 'boards.json';

/** The entries of the player's progress. */
const PROGRESS = 'progress.json';

/** A zip archive of record files, which either app opens one by one, and of any boards and progress. */
export function packSaves(
  saves: readonly (Label & { fileName: string; content: string })[],
  boards: readonly object[],
  progress: readonly object[] = [],
): Uint8Array<ArrayBuffer> {
  const list = (valueOf: (save: Label) => unknown): Uint8Array =>
    strToU8(JSON.stringify(Object.fromEntries(saves.map((save) => [save.fileName, valueOf(save)])), null, 2));
  const files: Zippable = Object.fromEntries(
    saves.map(({ fileName, content }) => [fileName, strToU8(content)]),
  );
  files[NAMES] = list(({ name }) => name);
  files[DATES] = list(({ playedAt }) => new Date(playedAt));
  if (saves.some(({ marks }) => marks?.length)) files[MARKS] = list(({ marks }) => marks);
  if (progress.length > 0) files[PROGRESS] = strToU8(JSON.stringify(progress));
  if (boards.length > 0) files[BOARDS] = strToU8(JSON.stringify(boards));
  return new Uint8Array(zipSync(files));
}

/** The records, lists, boards and progress in a zip archive, in any of its folders. It throws a sentence if it has only lists. */
export function unpackSaves(archive: Uint8Array, lastModified: number): File[] {
  let size = 0;
  const fileNameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const entries = unzipSync(archive, {
    filter({ name: path, originalSize }) {
      const name = fileNameIn(path);
      const wanted = isList({ name }) || isBesideGames({ name }) || /^[^.].*\.jsonl$/i.test(name);
      if (wanted && (size += originalSize) > LIMITS.recordBytes)
        throw new Error(t`it unpacks to more than ${LIMITS.recordBytes / 1e6} MB.`);
      return wanted;
    },
  });
  const files = Object.entries(entries).map(
    ([path, bytes]) => new File([new Uint8Array(bytes)], fileNameIn(path), { lastModified }),
  );
  if (files.every(isList)) throw new Error(t`it holds no records.`);
  return files;
}

/** Whether a file is one of an archive's lists. */
export function isList({ name }: Pick<File, 'name'>): boolean {
  return [NAMES, DATES, MARKS].includes(name);
}

/** Whether a file is the one with an archive's boards. */
export function holdsBoards({ name }: Pick<File, 'name'>): boolean {
  return name === BOARDS;
}

/** Whether a file is the one with an archive's progress. */
export function holdsProgress({ name }: Pick<File, 'name'>): boolean {
  return name === PROGRESS;
}

/** Whether a file is one of those two. */
export function isBesideGames(file: Pick<File, 'name'>): boolean {
  return holdsBoards(file) || holdsProgress(file);
}

/** Makes the function that labels a file: by any lists that came with it, and else by its own name and date. */
export async function labeller(files: readonly File[]): Promise<(file: File) => Label> {
  const [names, dates, marks] = await Promise.all(
    [NAMES, DATES, MARKS].map((list) => listIn(files.find(({ name }) => name === list))),
  );
  const order = [...names.keys()];
  return ({ name: fileName, lastModified }) => {
    const key = fileName.normalize();
    const own = key.startsWith(NAMED) ? key.slice(NAMED.length).replace(/( ?\(\d+\))?\.\w+$/, '') : null;
    const name = names.has(key) ? names.get(key) : own;
    // The first archives had no dates. Their games still keep their order.
    const playedAt = Date.parse(String(dates.get(key))) || lastModified - 1000 * (order.indexOf(key) + 1);
    return {
      name: (typeof name === 'string' && name.trim().slice(0, LIMITS.name)) || null,
      playedAt: Math.min(playedAt, Date.now()),
      ...(marks.has(key) && { marks: marksIn(marks.get(key)) }),
    };
  };
}

/** The games matter more than their labels, so a list that cannot be read is no reason to refuse them. */
async function listIn(file?: File): Promise<Map<string, unknown>> {
  try {
    const list: object = JSON.parse((await file?.text()) ?? '');
    return new Map(Object.entries(list).map(([fileName, value]) => [fileName.normalize(), value]));
  } catch {
    return new Map();
  }
}
