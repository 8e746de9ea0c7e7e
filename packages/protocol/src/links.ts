/** Where a room is, and for a seat link the token that holds a seat there. */
export interface RoomLink {
  /** Such as `http://192.168.1.20:1904`. */
  readonly origin: string;
  readonly room: string;
  readonly token?: string;
}

/** A room's link. A token goes in the fragment, which a browser never sends to a server or a proxy. */
export function formatRoomLink({ origin, room, token }: RoomLink): string {
  return `${origin}/room/${room}${token ? `#seat=${token}` : ''}`;
}

/** Reads a link as people paste it: with or without `http://`, in quotes or brackets, across lines, ending a sentence. */
export function parseRoomLink(text: string): RoomLink | null {
  const bare = text.replace(/\s/g, '').replace(/^["'<(“‘]+|["'>)”’.,;!]+$/g, '');
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(bare) ? bare : `http://${bare}`);
    const room = /^\/room\/([0-9a-z]+)\/?$/i.exec(url.pathname)?.[1].toLowerCase();
    if (!room || !/^https?:$/.test(url.protocol)) return null;
    return { origin: url.origin, room, token: /^#seat=([0-9a-z]+)$/.exec(url.hash)?.[1] };
  } catch {
    return null;
  }
}

/** Whether an origin means "this machine", so that a link to it is of no use to a friend. */
export function isLoopback(origin: string): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
