import { createPosition, OPTIONS, RULE_SETS, type Money, type Position } from '@freehold/engine';
import { fitSeats, nextSeat, type Setup } from '@freehold/table';

/** A set-up with so many seats, or as near as its rule set allows. */
export function withSeatCount(setup: Setup, wanted: number): Setup {
  const { minPlayers, maxPlayers } = RULE_SETS[setup.rules];
  const count = Math.max(minPlayers, Math.min(wanted, maxPlayers));
  const players = setup.players.slice(0, count);
  while (players.length < count) players.push(nextSeat(players));
  return { ...setup, players };
}

/** How far one press turns a sum of money: 50 on the standard board, and in proportion on one with its own cash. */
export function strideFor({ board }: Setup): Money {
  const cash = board.options?.startingCash ?? OPTIONS.startingCash.default;
  return Math.max(5 * 10 ** (String(cash).length - 3), 1);
}

/** The position that a set-up starts from. Starting squares count only in a game without money. */
export function positionOf(setup: Setup): Position {
  return createPosition({ ...setup, players: fitSeats(setup.players, setup.rules, setup.board) });
}
