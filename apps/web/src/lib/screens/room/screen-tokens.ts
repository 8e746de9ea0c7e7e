import { store, storedText } from '$lib/kit/storage.ts';

const PREFIX = 'freehold:screen:';
const LATEST = 'freehold:latest-screen';

/** Where storage is refused, a screen's rights last as long as the page. */
const unstored = new Map<string, string>();

/** The address at which a room is shown as one big screen. */
export function screenPath(room: string): string {
  return `/room/${room}?screen`;
}

/** The token with which this browser opened a room as its screen, if it did. */
export function screenToken(room: string): string | undefined {
  return unstored.get(room) ?? storedText(PREFIX + room) ?? undefined;
}

/** The room of which this browser was last the screen. */
export function latestScreenRoom(): string | null {
  return storedText(LATEST);
}

/** Keeps a screen's token apart from those of seats, so that the room's own link never leads to it. */
export function keepScreenToken(room: string, token: string): void {
  if (!store(PREFIX + room, token)) unstored.set(room, token);
  store(LATEST, room);
}
