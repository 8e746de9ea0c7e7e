import {
  BOARDS,
  createPosition,
  RULE_SETS,
  type Board,
  type Options,
  type Position,
  type RuleSetName,
} from '@freehold/engine';
import { defaultSeats, nextSeat, type SeatDraft } from '@freehold/table';

/** What has been chosen for a new game. The board is whole, and the options may be of any rule set. */
export interface SetUp {
  readonly rules: RuleSetName;
  readonly board: Board;
  readonly options: Partial<Options>;
  readonly seats: readonly SeatDraft[];
}

/** What the form starts with. */
export function firstSetUp(): SetUp {
  return { rules: 'classic', board: BOARDS['atlantic-city'], options: {}, seats: defaultSeats() };
}

/** A set-up with so many seats, or as near as its rule set allows. */
export function withSeatCount(setUp: SetUp, wanted: number): SetUp {
  const { minPlayers, maxPlayers } = RULE_SETS[setUp.rules];
  const count = Math.max(minPlayers, Math.min(wanted, maxPlayers));
  const seats = setUp.seats.slice(0, count);
  while (seats.length < count) seats.push(nextSeat(seats));
  return { ...setUp, seats };
}

/** The position that a set-up starts from. Starting squares count only in a game without money. */
export function positionOf({ rules, board, options, seats }: SetUp): Position {
  const { fixed, boardFrom } = RULE_SETS[rules];
  const { length } = boardFrom(board).squares;
  const players = seats.map(({ at = 0, ...seat }) => ({ ...seat, at: fixed.money || at >= length ? 0 : at }));
  return createPosition({ rules, board, options, players });
}
