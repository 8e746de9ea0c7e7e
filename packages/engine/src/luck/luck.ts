import type { DeckName } from '../board/board.ts';
import type { Roll, SpeedFace, SquareIndex } from '../quantities.ts';

/** The separate runs of luck in a game, so that drawing a card never shifts the dice. */
export const STREAMS = { dice: 0, chance: 1, chest: 2, deal: 3, speedDie: 4 } as const;

/** Luck that is settled in advance, and comes before any from the seed. */
export interface Script {
  /** The first rolls, of every kind. */
  readonly dice?: readonly Roll[];
  /** The first faces of the speed die. */
  readonly speedDice?: readonly SpeedFace[];
  /** The top of each deck, by card id. `pay-50#2` is the second card of the deck with that id. */
  readonly cards?: Readonly<Partial<Record<DeckName, readonly string[]>>>;
  /** The first deeds dealt. */
  readonly deals?: readonly SquareIndex[];
}

/** All the luck of one game. The same question always gets the same answer, so undo and resume never reroll. */
export interface Luck {
  readonly script: Script;
  /** A whole number from 0 to `bound - 1`, for the numbered draw of a stream. */
  draw(stream: number, draw: number, bound: number): number;
}

/** Luck that anyone holding the record can work out. */
export interface SeededLuckSource {
  readonly seed: number;
  readonly script?: Script;
}

/** Where a record's luck comes from. Online, only the hash of a secret seed is known until the game ends. */
export type LuckSource = SeededLuckSource | { readonly seedHash: string };

const WORD = 2 ** 32;

/** Luck from a seed, which is any safe integer: MurmurHash3 (32-bit) of the seed, the stream and the draw. */
export function seededLuck(seed: number, script: Script = {}): Luck {
  const key = mix(mix(0, seed | 0), Math.floor(seed / WORD) | 0);
  const diceKey = mix(key, STREAMS.dice);
  return {
    script,
    draw: (stream, draw, bound) =>
      Math.floor((finish(mix(stream === STREAMS.dice ? diceKey : mix(key, stream), draw)) / WORD) * bound),
  };
}

function mix(hash: number, word: number): number {
  const scrambled = Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
  return (Math.imul(rotate(hash ^ scrambled, 13), 5) + 0xe6546b64) | 0;
}

function finish(mixed: number): number {
  const bytesHashed = 16;
  let hash = mixed ^ bytesHashed;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
