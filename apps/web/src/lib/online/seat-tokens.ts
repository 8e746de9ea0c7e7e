import { store, storedFields } from '$lib/design/storage.ts';

/** A room in which this browser holds a seat. */
export interface KeptSeat {
  readonly room: string;
  readonly token: string;
  /** When it was last used, in milliseconds since 1970. */
  readonly at: number;
}

const PREFIX = 'freehold:seat:';

/** Where storage is refused, seats last as long as the page. */
const unstored = new Map<string, string>();

/** The token with which this browser holds a seat in a room. */
export function tokenFor(room: string): string | undefined {
  return unstored.get(room) ?? read(room)?.token;
}

/** Keeps a seat for the next visit. Says whether it will outlast the page. */
export function keepSeat(room: string, token: string): boolean {
  const isStored = store(PREFIX + room, JSON.stringify({ version: 1, token, at: Date.now() }));
  if (!isStored) unstored.set(room, token);
  return isStored;
}

/** Every seat that this browser keeps, the latest first. */
export function keptSeats(): KeptSeat[] {
  try {
    const rooms = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return rooms.flatMap((key) => read(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

function read(room: string): KeptSeat | null {
  const { token, at } = storedFields(PREFIX + room);
  return typeof token === 'string' ? { room, token, at: Number(at) } : null;
}
