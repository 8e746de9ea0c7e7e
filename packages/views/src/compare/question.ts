import { comparisonOf, USUAL_GAMES, type Comparison, type Findings } from '@freehold/analysis';
import { ATLANTIC_CITY, createPosition, type Options, type Position } from '@freehold/engine';
import { checkPosition } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { describeHouseRules, type Caption, type LEVELS } from '@freehold/narration';
import { nextSeat, type SeatDraft, type Setup } from '@freehold/table';
import { describeAspect } from './labels.ts';

/** One way to play. */
export interface Side extends Pick<Setup, 'rules' | 'board' | 'options'> {
  readonly seats: number;
}

/** Two ways to play, and the games that are to decide between them. */
export interface Question {
  readonly sides: readonly [Side, Side];
  /** The computer player in every seat. */
  readonly level: (typeof LEVELS)[number];
  readonly games: number;
  readonly seed: number;
}

/** A question that tables often argue over. */
export interface Argument extends Caption {
  readonly question: Question;
}

/** The most games of each side that a question may ask for. */
export const MOST_GAMES = 1_000_000;

/** The numbers of games that a form offers. */
export const GAME_COUNTS = [200, 2000, USUAL_GAMES, 50_000];

const STANDARD: Side = { rules: 'classic', board: ATLANTIC_CITY, options: {}, seats: 4 };

/** The standard game against itself. The seed is fixed, so that whoever follows a link gets the same answer. */
export const BLANK_QUESTION: Question = {
  sides: [STANDARD, STANDARD],
  level: 'steady',
  games: USUAL_GAMES,
  seed: 1,
};

function argument(label: string, help: string, options: Partial<Options>): Argument {
  return { label, help, question: { ...BLANK_QUESTION, sides: [STANDARD, { ...STANDARD, options }] } };
}

/** The common arguments, each of the standard game against one house rule. */
export const ARGUMENTS: readonly Argument[] = [
  argument(t`Does the pot make games longer?`, t`Taxes and fines pile up on Free Parking.`, {
    freeParkingPot: true,
  }),
  argument(t`Do auctions matter?`, t`A declined deed stays with the bank.`, { auctions: false }),
  argument(t`Does double salary drag games out?`, t`Stopping on Go pays twice.`, { doubleSalaryOnGo: true }),
  argument(t`What if jail stops the rent?`, t`An owner in jail collects nothing.`, { rentInJail: false }),
  argument(t`Should we lap before buying?`, t`Nobody buys until they have passed Go.`, {
    lapBeforeBuying: true,
  }),
  argument(t`Does the speed die save time?`, t`A third die, with buses and scouts.`, { speedDie: true }),
];

/** A side's new game, for some people and computer players: as many of them as it seats, and then more of the latter. */
export function setupOf({ seats, ...side }: Side, bot: string, seated: readonly SeatDraft[] = []): Setup {
  const players = seated.slice(0, seats);
  while (players.length < seats) players.push(nextSeat(players, bot));
  return { ...side, players };
}

/** The position that each side's games start from. */
export function positionsOf({ sides: [first, second], level }: Question): [Position, Position] {
  return [createPosition(setupOf(first, level)), createPosition(setupOf(second, level))];
}

/** A side's rule set, board, seats and house rules. */
export function describeSide(side: Side): string[] {
  const position = createPosition(setupOf(side, BLANK_QUESTION.level));
  const aspects = (['rules', 'board', 'seats'] as const).map((aspect) => describeAspect(position, aspect));
  return [...aspects, ...describeHouseRules(position)];
}

/**
 * The question with enough games to settle the length, if that is unsettled and they are not too many. They are fresh
 * ones, since those that suggested a difference cannot also prove it.
 */
export function toSettle(question: Question, { differences }: Findings): Question | null {
  const games = differences[0].rounds?.gamesToSettle;
  const seed = (question.seed + 1) % Number.MAX_SAFE_INTEGER;
  return games && games <= MOST_GAMES ? { ...question, games, seed } : null;
}

/** Why a question's games cannot be played; `null` if they can. */
export function obstacleToAsking(question: Question): string | null {
  return positionsOf(question).map(checkPosition).find(Boolean)?.message ?? null;
}

/** The games that answer a question. They are those of `freehold compare` with the same seed. */
export function comparisonFor(question: Question): Comparison {
  const variants = positionsOf(question).map((position) => ({ position, seed: question.seed }));
  return comparisonOf(variants, question.games);
}
