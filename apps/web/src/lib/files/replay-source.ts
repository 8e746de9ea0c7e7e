import type { GameRecord } from '@freehold/engine';
import { EXAMPLES, parseLink, parseRecord, type Parsed } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { describeProblem } from '@freehold/narration';
import { ROOMS_PATH } from '@freehold/protocol';
import { HAS_SERVER, linkTo } from '$lib/kit/address.ts';
import { fetchExample } from './examples.ts';
import { describeStorageFailure } from './saves/database.ts';
import { listSaves, loadSave } from './saves/saves.ts';

/** A game to replay, and where it came from. */
export interface Source {
  readonly record: GameRecord;
  /** By default it goes by its players' names. */
  readonly title?: string | null;
  readonly warnings?: readonly string[];
  /** The page on which it is played. */
  readonly table?: string;
}

/** The latest game that was handed to the replay page, under the key of its address. It lasts as long as the page. */
export const handedOver = new Map<string, Source>();

const KINDS = { save: openSave, example: openExample, room: openRoom, file: refuseFile };

/** The part of an address that names a game, without its step; empty if it names none. */
export function keyOf({ searchParams, hash }: URL): string {
  const kind = Object.keys(KINDS).find((name) => searchParams.has(name));
  return kind ? `${kind}=${searchParams.get(kind)}` : /^#v\d/.test(hash) ? hash : '';
}

/** Opens the game that a key names. It rejects with a sentence for the player. */
export async function openSource(key: string): Promise<Source> {
  const handed = handedOver.get(key);
  if (handed) return handed;
  if (key.startsWith('#')) return { record: valueOf(await parseLink(key)).record };
  const [kind] = key.split('=', 1);
  return KINDS[kind as keyof typeof KINDS](key.slice(kind.length + 1));
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Error(describeProblem(parsed.problem));
  return parsed.value;
}

async function openSave(id: string): Promise<Source> {
  const [saved, saves] = await Promise.all([loadSave(id), listSaves()]).catch((error) => {
    throw new Error(describeStorageFailure(error));
  });
  if (!saved) throw new Error(t`This browser has no such saved game. To show a game elsewhere, use Share.`);
  const title = saves.find((save) => save.id === id)?.name;
  return { record: valueOf(saved), title, table: linkTo(`/play/${encodeURIComponent(id)}`) };
}

async function openExample(file: string): Promise<Source> {
  const example = EXAMPLES.find((other) => other.file === file);
  if (!example) throw new Error(t`There is no such example.`);
  return { ...(await sourceIn([await fetchExample(example)])), title: example.title };
}

async function openRoom(id: string): Promise<Source> {
  if (!HAS_SERVER) throw new Error(t`Online play needs a server, and this copy of Freehold has none.`);
  const room = encodeURIComponent(id);
  const response = await fetch(`${ROOMS_PATH}/${room}/record`).catch(() => {
    throw new Error(t`The server cannot be reached.`);
  });
  if (response.ok)
    return { record: valueOf(parseRecord(await response.text())).record, table: linkTo(`/room/${room}`) };
  const answer = await response.json().catch(() => null);
  const { serverWords } = await import('@freehold/table/remote');
  throw new Error(serverWords(answer?.error?.message ?? '') || t`The server answered ${response.status}.`);
}

function refuseFile(): never {
  throw new Error(t`That game was too long to keep in the address. Open its file again.`);
}

/** Opens the first game among some files. It rejects with a sentence for the player. */
export async function sourceIn(files: readonly File[]): Promise<Source> {
  const { readFiles } = await import('./read-files.ts');
  const read = await readFiles(files);
  const file = read.find((one) => 'record' in one) ?? read[0];
  if (file.kind === 'refused') throw new Error(file.message);
  if (file.kind === 'board') throw new Error(t`${file.name} is a board, not a game.`);
  return { record: file.record, title: file.name, warnings: file.warnings };
}
