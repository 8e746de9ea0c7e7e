import { createPosition, RULE_SETS, type Position } from '@freehold/engine';
import { fitSeats, nextSeat, type Setup } from '@freehold/table';

/** A set-up with so many seats, or as near as its rule set allows. */
export function withSeatCount(setup: Setup, wanted: number): Setup {
  const { minPlayers, maxPlayers } = RULE_SETS[setup.rules];
  const count = Math.max(minPlayers, Math.min(wanted, maxPlayers));
  const players = setup.players.slice(0, count);
  while (players.length < count) players.push(nextSeat(players));
  return { ...setup, players };
}

/** The position that a set-up starts from. Starting squares count only in a game without money. */
export function positionOf(setup: Setup): Position {
  return createPosition({ ...setup, players: fitSeats(setup.players, setup.rules, setup.board) });
}
