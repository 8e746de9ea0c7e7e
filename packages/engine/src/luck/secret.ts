import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Luck } from './luck.ts';

/** The SHA-256 of a secret seed, both in hexadecimal. Publishing it commits to the seed without revealing it. */
export function hashOfSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/**
 * Luck that nobody can foresee without the seed, given in hexadecimal. A draw is the first 48 bits of
 * HMAC-SHA-256(seed, "stream:draw"), modulo its bound.
 */
export function secretLuck(seed: string): Luck {
  const key = hexToBytes(seed);
  return {
    script: {},
    draw(stream, draw, bound) {
      const digest = hmac(sha256, key, utf8ToBytes(`${stream}:${draw}`));
      return digest.subarray(0, 6).reduce((value, byte) => value * 256 + byte, 0) % bound;
    },
  };
}
