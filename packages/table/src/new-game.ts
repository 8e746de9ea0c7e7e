import {
  createPosition,
  PIECES,
  RULE_SETS,
  startRecord,
  type Board,
  type GameRecord,
  type Options,
  type PositionDraft,
  type RuleSetName,
  type StartingPlayer,
} from '@freehold/engine';
import { checkPosition } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { OWN_BOARD } from './own-board.ts';

/** A seat on a set-up screen. */
export type SeatDraft = Pick<StartingPlayer, 'name' | 'piece' | 'bot'> &
  Partial<Pick<StartingPlayer, 'at' | 'cash'>>;

/** What has been chosen for a new game. The board is whole, and the options may be of any rule set. */
export interface Setup {
  readonly rules: RuleSetName;
  readonly board: Board;
  readonly options: Partial<Options>;
  readonly players: readonly SeatDraft[];
  /** The game's length, if it has one. */
  readonly minutes?: number | null;
}

const NAMES = [t`Ada`, t`Bo`, t`Cy`, t`Di`, t`Eli`, t`Flo`, t`Gus`, t`Hal`];

/** A seed for a new game. `getRandomValues` exists on plain HTTP too, unlike the rest of `crypto`. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** One more seat for a set-up screen, with a name and a piece that the others have not taken. */
export function nextSeat(seats: readonly SeatDraft[], bot: string | null = 'steady'): SeatDraft {
  const isFree = (name: string): boolean =>
    seats.every((seat) => seat.name.trim().toLowerCase() !== name.toLowerCase());
  let name = NAMES.find(isFree);
  for (let number = seats.length + 1; !name; number++) name = [t`Player ${number}`].find(isFree);
  const piece =
    PIECES.find((free) => seats.every((seat) => seat.piece !== free)) ?? PIECES[seats.length % PIECES.length];
  return { name, piece, bot };
}

/** The seats that a set-up screen starts with: one person, and three computer players or in `movement` one. */
export function defaultSeats(rules: RuleSetName = 'classic'): SeatDraft[] {
  const seats = [nextSeat([], null)];
  while (seats.length < (rules === 'movement' ? 2 : 4)) seats.push(nextSeat(seats));
  return seats;
}

/** The set-up of a first game. */
export function standardSetup(): Setup {
  return { rules: 'classic', board: OWN_BOARD, options: {}, players: defaultSeats() };
}

/** Why no seat can be added to so many; `null` if one can. */
export function obstacleToAdding(rules: RuleSetName, seats: number): string | null {
  const { maxPlayers } = RULE_SETS[rules];
  return seats < maxPlayers ? null : t`This game seats ${maxPlayers} at most.`;
}

/** Seats made to suit a rule set and a board: as many as it takes, with cash if it has money, or else starting squares. */
export function fitSeats(seats: readonly SeatDraft[], rules: RuleSetName, board: Board): SeatDraft[] {
  const { minPlayers, maxPlayers, fixed } = RULE_SETS[rules];
  const fitted: SeatDraft[] = seats.slice(0, maxPlayers).map(({ at = 0, cash, ...seat }) => {
    if (fixed.money) return cash === undefined ? seat : { ...seat, cash };
    return at < board.squares.length ? { ...seat, at } : seat;
  });
  while (fitted.length < minPlayers) fitted.push(nextSeat(fitted));
  return fitted;
}

/** The option that cannot go with the others, and why; `null` if they all agree. */
export function conflictAmong(
  rules: RuleSetName,
  options: Partial<Options>,
): { name: string; message: string } | null {
  const problem = checkPosition(createPosition({ rules, options, players: defaultSeats(rules) }));
  const [part, name] = problem?.path ?? [];
  return problem && part === 'options' ? { name: String(name), message: problem.message } : null;
}

/** The record of a new game. With no draft it is quick play: `classic`, against three `steady`. */
export function newGame(draft: PositionDraft = standardSetup(), seed = freshSeed()): GameRecord {
  return startRecord(createPosition(draft), { seed });
}

/** The same players and starting position again, with fresh luck. */
export function rematch({ header }: GameRecord, seed = freshSeed()): GameRecord {
  return startRecord(header.position, { seed });
}
