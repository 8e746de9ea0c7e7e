import {
  DOUBLES_TO_JAIL,
  JAIL_ROLLS,
  layoutOf,
  type Board,
  type GameState,
  type SquareIndex,
} from '@freehold/engine';
import { arrivalsFrom, type Arrival } from './arrivals.ts';
import { throwsOf } from './throws.ts';

/** All that odds depend on. A game's state is one. */
export type Setting = Pick<GameState, 'board' | 'rules'>;

/** How a player treats jail: `short` pays at once, and `long` rolls for as long as the rules allow. */
export type JailStay = 'short' | 'long';

/** One thing that a roll can lead to. */
export interface Move {
  /** The standing that it leaves the player in. */
  readonly to: number;
  readonly chance: number;
  readonly endsTurn: boolean;
  /** Where the piece comes to rest; `null` is in jail. */
  readonly square: SquareIndex | null;
  readonly card: Arrival['card'];
  /** The total rolled. */
  readonly total: number;
}

/**
 * The moves from each standing. A standing is what matters about a player before a roll: their square and the doubles
 * rolled this turn, or else how many rolls they have failed in jail.
 */
export type Chain = readonly (readonly Move[])[];

/** The number of the standing of a free player. */
export function standingAt(square: SquareIndex, doubles: number): number {
  return JAIL_ROLLS + square * DOUBLES_TO_JAIL + doubles;
}

/** The number of the standing of a jailed player. */
export function standingInJail(failedRolls: number): number {
  return failedRolls;
}

/** The stay that a player who wants one can have: without a fine to pay, everyone stays long. */
export function stayUnder({ rules }: Setting, wanted: JailStay): JailStay {
  return rules.bail ? wanted : 'long';
}

/** The Markov chain of one piece, roll by roll. */
export function chainOf(
  { board, rules }: Setting,
  stay: JailStay,
  decks: Board['decks'] = board.decks,
): Chain {
  const layout = layoutOf(board);
  const { size, jail } = layout;
  const throws = throwsOf(rules);
  const arrivals = layout.kinds.map((_, square) => arrivalsFrom(layout, decks, square));

  const toJail = (failedRolls: number, chance: number, total: number): Move => ({
    to: standingInJail(failedRolls),
    chance,
    endsTurn: true,
    square: null,
    card: null,
    total,
  });

  /** `doubles` counts this roll too, and is `null` when no roll follows it. */
  const advance = (from: SquareIndex, total: number, thrown: number, doubles: number | null): Move[] =>
    arrivals[(from + total) % size].map(({ square, card, chance }) =>
      square === null
        ? toJail(0, thrown * chance, total)
        : {
            to: standingAt(square, doubles ?? 0),
            chance: thrown * chance,
            endsTurn: doubles === null,
            square,
            card,
            total,
          },
    );

  const rollFreely = (from: SquareIndex, doubles: number): Move[] =>
    throws.flatMap(({ total, double, chance }) => {
      if (!double) return advance(from, total, chance, null);
      if (doubles + 1 < DOUBLES_TO_JAIL) return advance(from, total, chance, doubles + 1);
      return jail === null ? advance(from, total, chance, doubles) : toJail(0, chance, total);
    });

  const rollInJail = (from: SquareIndex, failedRolls: number): Move[] =>
    throws.flatMap(({ total, double, chance }) =>
      double || failedRolls + 1 >= JAIL_ROLLS
        ? advance(from, total, chance, null)
        : toJail(failedRolls + 1, chance, total),
    );

  const chain: Move[][] = [];
  for (let failed = 0; failed < JAIL_ROLLS; failed++) {
    chain[standingInJail(failed)] =
      jail === null ? [] : stay === 'short' ? rollFreely(jail, 0) : rollInJail(jail, failed);
  }
  for (let square = 0; square < size; square++) {
    for (let doubles = 0; doubles < DOUBLES_TO_JAIL; doubles++) {
      chain[standingAt(square, doubles)] = rollFreely(square, doubles);
    }
  }
  return chain;
}
