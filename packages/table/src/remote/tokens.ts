import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seat } from '@freehold/engine';
import type { RoomView } from '@freehold/protocol';

/** 160 random bits, for a token or a request's id. */
export function newSecret(): string {
  return bytesToHex(randomBytes(20));
}

/** The start of a token's SHA-256, which a room shows on the seat that the token holds. */
function markOf(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token))).slice(0, 16);
}

/** The seats of a room that some tokens hold, each with its token, in the order of the tokens. */
export function seatsHeld({ seats }: RoomView, tokens: readonly string[]): Map<Seat, string> {
  const marks = seats.map(({ mark }) => mark);
  const held = new Map(tokens.map((token) => [marks.indexOf(markOf(token)), token]));
  held.delete(-1);
  return held;
}
