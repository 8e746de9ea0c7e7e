import type { Board } from '@freehold/engine';
import { LIMITS } from '@freehold/formats';
import { isDraft } from '@freehold/views/editor';
import { on } from 'svelte/events';
import { store, storedFields, unstore } from '$lib/kit/storage.ts';
import { freshId } from '../saves/database.ts';
import { BOARD_PREFIX, storedBoardIds } from './keys.ts';

/** A board as this browser and an archive hold it. It may have mistakes. Version 1 must open for ever. */
export interface StoredBoard {
  readonly version: 1;
  readonly board: Board;
  /** In milliseconds since 1970. */
  readonly editedAt: number;
}

/** One of this browser's boards. */
export interface KeptBoard extends StoredBoard {
  readonly id: string;
}

/** By id, the boards that storage would not take. They last only as long as this page. */
const unstored = new Map<string, StoredBoard>();

/** Whether a value is a stored board that this version can open. */
export function isStoredBoard(value: unknown): value is StoredBoard {
  const { version, board, editedAt } = Object(value);
  return version === 1 && Number.isFinite(editedAt) && isDraft(board);
}

/** The board with an id; `null` if there is none. */
export function keptBoard(id: string): KeptBoard | null {
  const stored = unstored.get(id) ?? storedFields(BOARD_PREFIX + id);
  return isStoredBoard(stored) ? { ...stored, id } : null;
}

/** Every board, the last edited first. */
export function keptBoards(): KeptBoard[] {
  return [...new Set([...storedBoardIds(), ...unstored.keys()])]
    .flatMap((id) => keptBoard(id) ?? [])
    .sort((a, b) => b.editedAt - a.editedAt);
}

/** Whether a board, as it now is, will still be there after a reload. */
export function isStored(id: string): boolean {
  return !unstored.has(id);
}

/** Keeps a board under an id. If storage is full or refused, it lasts as long as the page. */
export function keepBoard(id: string, board: Board, editedAt = Date.now()): void {
  const stored: StoredBoard = { version: 1, board, editedAt };
  if (store(BOARD_PREFIX + id, JSON.stringify(stored))) unstored.delete(id);
  else unstored.set(id, stored);
}

/** Keeps a new board, numbered if its name is taken, and gives its id. */
export function addBoard(board: Board, editedAt?: number): string {
  const taken = new Set(keptBoards().map((kept) => kept.board.name));
  let { name } = board;
  for (let number = 2; taken.has(name); number++)
    name = `${stemOf(board.name).slice(0, LIMITS.name - 6)} (${number})`;
  const id = freshId();
  keepBoard(id, { ...board, name }, editedAt);
  return id;
}

/** The id of a kept board that is the same as one from elsewhere, but for any number after its name. */
export function idOfTwin(board: Board): string | null {
  const text = comparable(board);
  return keptBoards().find((kept) => comparable(kept.board) === text)?.id ?? null;
}

/** Deletes a board for good. */
export function deleteBoard(id: string): void {
  unstored.delete(id);
  unstore(BOARD_PREFIX + id);
}

/** Hears the id of each board that another tab changes. Gives the function that stops this. */
export function onBoardChange(listener: (id: string) => void): () => void {
  return on(window, 'storage', ({ key }) => {
    if (key?.startsWith(BOARD_PREFIX)) listener(key.slice(BOARD_PREFIX.length));
  });
}

function stemOf(name: string): string {
  return name.replace(/ \(\d+\)$/, '');
}

/** Files and links put keys in an order of their own. */
function comparable(board: Board): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify({ ...board, name: stemOf(board.name) }, sorted);
}
