import type { TokenStore } from '@freehold/table/remote';
import { store, storedFields } from '$lib/kit/storage.ts';

/** A room in which this browser holds a seat, or several. */
export interface KeptRoom {
  readonly room: string;
  readonly tokens: readonly string[];
  /** When it was last used, in milliseconds since 1970. */
  readonly at: number;
  /** Nothing is left to play there. */
  readonly done?: boolean;
}

const PREFIX = 'freehold:seat:';

/** Where storage is refused, seats last as long as the page. */
const unstored = new Map<string, KeptRoom>();

/** This browser's tokens, for a room's client. */
export const KEPT_TOKENS: TokenStore = {
  read: () => new Map(keptRooms().map(({ room, tokens }) => [room, tokens])),
  write: (room, tokens) => keepRoom({ room, tokens, at: Date.now() }),
};

/** Keeps a room's tokens for the next visit. */
export function keepRoom(kept: KeptRoom): void {
  const { room, tokens, at, done } = kept;
  const [token, ...others] = tokens;
  if (store(PREFIX + room, JSON.stringify({ version: 1, token, others, at, done }))) unstored.delete(room);
  else unstored.set(room, kept);
}

/** Whether a room's tokens will be lost with the page. */
export function isUnstored(room: string): boolean {
  return unstored.has(room);
}

/** Every room in which this browser has a token, the latest first. */
export function keptRooms(): KeptRoom[] {
  return [...new Set([...storedRooms(), ...unstored.keys()])]
    .map((room) => unstored.get(room) ?? read(room))
    .filter(({ tokens }) => tokens.length > 0)
    .sort((a, b) => b.at - a.at);
}

function storedRooms(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

function read(room: string): KeptRoom {
  const { token, others, at, done } = storedFields(PREFIX + room);
  const tokens = [token, others].flat().filter((one) => typeof one === 'string');
  return { room, tokens, at: Number(at), done: done === true };
}
