import {
  RULE_SETS,
  type Money,
  type Offer,
  type PlainCommand,
  type Seat,
  type SquareCommand,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from './bot.ts';
import type { Reason } from './reason.ts';

/** A move of one word. */
export function plain(type: PlainCommand['type'], seat: Seat, reason: Reason): Move {
  return { command: { type, seat }, reason };
}

/** A move about one deed. */
export function onSquare(type: SquareCommand['type'], seat: Seat, square: SquareIndex, reason: Reason): Move {
  return { command: { type, seat, square }, reason };
}

/** A bid, which names a street only in a building auction. */
export function bid(seat: Seat, amount: Money, reason: Reason, square?: SquareIndex): Move {
  return {
    command: square === undefined ? { type: 'bid', seat, amount } : { type: 'bid', seat, amount, square },
    reason,
  };
}

/** Opens a trade. */
export function propose({ from, to, give, get }: Offer, reason: Reason): Move {
  return { command: { type: 'offer', seat: from, to, give, get }, reason };
}

/** Answers the open offer with another. */
export function counter({ from, give, get }: Offer, reason: Reason): Move {
  return { command: { type: 'counter', seat: from, give, get }, reason };
}

function bySeat(type: PlainCommand['type']): readonly Move[] {
  return Array.from({ length: RULE_SETS.movement.maxPlayers }, (_, seat) =>
    plain(type, seat, 'nothing-else'),
  );
}

/** `roll` for each seat. Most moves are this or `end`, so both are made once. */
export const ROLL = bySeat('roll');

/** `end` for each seat. */
export const END = bySeat('end');
