import {
  DOUBLES_TO_JAIL,
  JAIL_ROLLS,
  layoutOf,
  squareAfter,
  type Board,
  type GameState,
  type SquareIndex,
} from '@freehold/engine';
import { arrivalsFrom, type Arrival } from './arrivals.ts';
import { outcomesOf, type Outcome } from './rolls.ts';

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

/** Odds are exact but with the speed die, whose moves depend on choices and on who owns what. Those are simulated. */
export function isSimulated({ rules }: Pick<Setting, 'rules'>): boolean {
  return rules.speedDie;
}

/** The same setting without the speed die, for a caller that needs its odds at once more than it needs them close. */
export function withPlainDice<Given extends Setting>(setting: Given): Given {
  return setting.rules.speedDie ? { ...setting, rules: { ...setting.rules, speedDie: false } } : setting;
}

const STAYS_IN_JAIL: Arrival = { square: null, card: null, chance: 1 };

/** The Markov chain of one piece, roll by roll, with the ordinary dice. */
export function chainOf(
  { board, rules }: Setting,
  stay: JailStay,
  decks: Board['decks'] = board.decks,
): Chain {
  const layout = layoutOf(board);
  const { size, jail } = layout;
  const arrivals = layout.kinds.map((_, square) => arrivalsFrom(layout, decks, square));

  /** `doubles` are those rolled before. A board with no jail lets them run on, and the count stays at its last. */
  const movesFrom = (from: SquareIndex, outcomes: readonly Outcome[], doubles: number): Move[] =>
    outcomes.flatMap(({ chance: thrown, total, steps, failedRolls, rollsAgain }) => {
      const rests = steps === null ? [STAYS_IN_JAIL] : arrivals[squareAfter(layout, from, steps)];
      const doublesAfter = rollsAgain ? Math.min(doubles + 1, DOUBLES_TO_JAIL - 1) : 0;
      return rests.map(({ square, card, chance }) => ({
        to: square === null ? standingInJail(failedRolls) : standingAt(square, doublesAfter),
        chance: thrown * chance,
        endsTurn: square === null || !rollsAgain,
        square,
        card,
        total,
      }));
    });

  const free = Array.from({ length: DOUBLES_TO_JAIL }, (_, doubles) =>
    outcomesOf(rules, jail !== null, { doubles }),
  );
  const chain: Move[][] = [];
  for (let failedRolls = 0; failedRolls < JAIL_ROLLS; failedRolls++) {
    chain[standingInJail(failedRolls)] =
      jail === null
        ? []
        : movesFrom(jail, stay === 'short' ? free[0] : outcomesOf(rules, true, { failedRolls }), 0);
  }
  for (let square = 0; square < size; square++) {
    free.forEach(
      (outcomes, doubles) => (chain[standingAt(square, doubles)] = movesFrom(square, outcomes, doubles)),
    );
  }
  return chain;
}
