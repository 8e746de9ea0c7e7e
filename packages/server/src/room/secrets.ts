import { hash, randomBytes } from 'node:crypto';

/** What the id of a room, or of a profile, looks like. */
export const ROOM_ID = /^[0-9a-z]{20}$/;

/** Lower case with no look-alikes, so that a link survives being read aloud or double-clicked. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

function wordOf(bytes: Buffer): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** A room's id: 100 bits, at random or from the receipt of the request that opens it. */
export function newRoomId(receipt?: string): string {
  return wordOf(receipt ? Buffer.from(receipt, 'base64url').subarray(0, 20) : randomBytes(20));
}

/** The secret that holds a seat: 160 random bits. */
export function newToken(): string {
  return wordOf(randomBytes(32));
}

/** A token's SHA-256, which is all that the server keeps of it. */
export function keyOf(token: string): string {
  return hash('sha256', token, 'base64url');
}

/** What anyone may know of a key: the same as `markOf` makes of its token. */
export function markOfKey(key: string): string {
  return Buffer.from(key, 'base64url').toString('hex', 0, 8);
}

/** The 256 bits, in hexadecimal, that decide all of one game's luck. */
export function newSeed(): string {
  return randomBytes(32).toString('hex');
}
