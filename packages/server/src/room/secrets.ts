import { createHash, randomBytes } from 'node:crypto';

/** What a room's id looks like. */
export const ROOM_ID = /^[0-9a-z]{20}$/;

/** Lower case with no look-alikes, so that a link survives being read aloud or double-clicked. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

function randomWord(length: number): string {
  return Array.from(randomBytes(length), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** A room's id: 100 random bits. */
export function newRoomId(): string {
  return randomWord(20);
}

/** The secret that holds a seat: 160 random bits. */
export function newToken(): string {
  return randomWord(32);
}

/** A token's SHA-256, which is all that the server keeps of it. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** The 256 bits, in hexadecimal, that decide all of one game's luck. */
export function newSeed(): string {
  return randomBytes(32).toString('hex');
}
