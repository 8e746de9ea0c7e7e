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

/** Reads a room's link. */
export function parseRoomLink(text: string): RoomLink | null {
  const url = pastedUrl(text);
  const room = url && /^\/room\/([0-9a-z]+)\/?$/i.exec(url.pathname)?.[1].toLowerCase();
  return room ? { origin: url.origin, room, token: /^#seat=([0-9a-z]+)$/.exec(url.hash)?.[1] } : null;
}

/** Where a profile's page is, and for a link that moves the profile, the code that works once. */
export interface ProfileLink {
  readonly origin: string;
  readonly profile: string;
  readonly code?: string;
}

/** A profile's link. A code goes in the fragment, as a seat's token does. */
export function formatProfileLink({ origin, profile, code }: ProfileLink): string {
  return `${origin}/online/profile/${profile}${code ? `#move=${code}` : ''}`;
}

/** Reads a profile's link. */
export function parseProfileLink(text: string): ProfileLink | null {
  const url = pastedUrl(text);
  const profile = url && /^\/online\/profile\/([0-9a-z]+)\/?$/i.exec(url.pathname)?.[1].toLowerCase();
  return profile ? { origin: url.origin, profile, code: /^#move=([0-9a-z]+)$/.exec(url.hash)?.[1] } : null;
}

/** The origin of a server's address, or of any link to it. */
export function parseOrigin(text: string): string | null {
  return pastedUrl(text)?.origin ?? null;
}

/** Reads a link as people paste it: with or without `http://`, in quotes or brackets, across lines, ending a sentence. */
function pastedUrl(text: string): URL | null {
  const bare = text.replace(/\s/g, '').replace(/^["'<(“‘]+|["'>)”’.,;!]+$/g, '');
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(bare) ? bare : `http://${bare}`);
    return /^https?:$/.test(url.protocol) ? url : null;
  } catch {
    return null;
  }
}

/** Whether an origin means "this machine", so that a link to it is of no use to a friend. */
export function isLoopback(origin: string): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
