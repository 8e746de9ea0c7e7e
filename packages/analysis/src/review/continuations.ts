import { BOTS, contextsFor } from '@freehold/bots';
import { copyState, playInPlace, type Seat } from '@freehold/engine';
import { chancesAtRoll, type Chances } from '../chances/chances.ts';
import type { Branch } from './branches.ts';
import { luckBySeat } from './luck-by-seat.ts';
import { luckOfRoll } from './roll-luck.ts';

/** Two branches from one position, to be compared. */
export interface Question {
  readonly taken: Branch;
  readonly other: Branch;
  /** Those whose chances are asked about. */
  readonly seats: readonly Seat[];
  /**
   * Whether the continuations trade. That takes some twenty times as long, but what a deed is worth lies mostly in the
   * trades that follow. A refusal stands in them, so the offer that was turned down comes back only on better terms.
   */
  readonly trading: boolean;
  /** Settles the luck. */
  readonly seed: number;
  /** On the branch that was taken, this player builds nothing up to this round. */
  readonly idle?: { readonly seat: Seat; readonly lastRound: number };
  /** On the branch that was taken, these two make each other no offers, as they made none in the game. */
  readonly apart?: readonly Seat[];
}

/** How much better the other branch is for one player than the one that was taken. */
export interface Gap {
  readonly loss: number;
  /** Its standard error, and whether it stands clear of that. */
  readonly error: number;
  readonly isClear: boolean;
}

/** The answer to a question. */
export interface Comparison {
  /** By seat. */
  readonly gaps: readonly Gap[];
  readonly pairs: number;
  /** The turns that were played for it, which is the measure of its effort. */
  readonly turns: number;
}

/** A figure of a continuation some rounds before its end, and at its end. */
interface Readings<Figure> {
  readonly early: Figure;
  readonly late: Figure;
}

type Difference = Readings<number>;

/** A mean, and its standard error. */
interface Mean {
  readonly mean: number;
  readonly error: number;
}

/** How one continuation is played. */
interface Course extends Pick<Question, 'seed' | 'trading' | 'idle' | 'apart'> {
  readonly lastRound: number;
}

/**
 * How many rounds continuations run before the judge values where they end, and how many pairs are played. They stop
 * once the standard error is below `precision` and a share of the figure. Within `noise` errors of nothing is unclear.
 */
const PLANS = {
  trading: { rounds: 5, fewest: 8, most: 100, precision: 0.006, noise: 2 },
  quiet: { rounds: 3, fewest: 40, most: 600, precision: 0.001, noise: 3 },
};
const PRECISION_SHARE = 0.05;
/** The judge is also asked this many rounds before the end, where there is less noise; and is then about this far out. */
const EARLY = { rounds: 3, error: 0.07 };

/** Plays on from both branches, each pair on the same luck, until the figures are precise or `mostTurns` are spent. */
export function compare(question: Question, mostTurns: number): Comparison {
  const { taken, other, seats, trading, seed, idle, apart } = question;
  const { rounds, fewest, most, precision, noise } = trading ? PLANS.trading : PLANS.quiet;
  const { round, players } = taken.state;
  const lastRound = Math.max(round, idle?.lastRound ?? 0) + rounds;
  const turnsAPair = 2 * (lastRound - round) * players.filter(({ bankrupt }) => !bankrupt).length;
  const differences = players.map((): Difference[] => []);
  const isPrecise = (seat: Seat): boolean => {
    const { mean, error } = estimateFrom(differences[seat]);
    return error < precision + PRECISION_SHARE * Math.abs(mean);
  };
  let pairs = 0;
  while (pairs < most && (pairs < fewest || pairs * turnsAPair < mostTurns)) {
    const course = { seed: seed * most + pairs++, lastRound, trading };
    const [ifTaken, ifOther] = [chancesLater(taken, { ...course, idle, apart }), chancesLater(other, course)];
    differences.forEach((all, seat) =>
      all.push({
        early: ifOther.early[seat] - ifTaken.early[seat],
        late: ifOther.late[seat] - ifTaken.late[seat],
      }),
    );
    if (pairs % fewest === 0 && seats.every(isPrecise)) break;
  }
  const gaps = differences
    .map(estimateFrom)
    .map(({ mean, error }) => ({ loss: mean, error, isClear: Math.abs(mean) >= noise * error }));
  return { gaps, pairs, turns: pairs * turnsAPair };
}

/** The mean early difference, with what the last rounds add to it as far as that stands above their noise. */
function estimateFrom(differences: readonly Difference[]): Mean {
  const { error } = meanOf(differences.map(({ early, late }) => late - early));
  const trust = EARLY.error ** 2 / (EARLY.error ** 2 + error ** 2);
  return meanOf(differences.map(({ early, late }) => early + trust * (late - early)));
}

function meanOf(figures: readonly number[]): Mean {
  const { length } = figures;
  const mean = figures.reduce((sum, figure) => sum + figure) / length;
  const squares = figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / length / (length - 1)) };
}

/** One continuation of a branch, with `expert` in every seat. Where it trades, it is dear enough to take the luck out of. */
function chancesLater(
  { state: start, gamble }: Branch,
  { seed, lastRound, trading, idle, apart = [] }: Course,
): Readings<Chances> {
  const state = copyState(start);
  const game = { state, luck: luckBySeat(state, seed), facts: null };
  const [contextAt, contextApartAt] = [[], apart].map((muted) =>
    contextsFor({ seed, trading, muted, agreesToStop: false }),
  );
  const luck = state.players.map(() => 0);
  const reading = (): Chances => chancesAtRoll(state).map((chance, seat) => chance - luck[seat]);
  let early: Chances | undefined;
  if (gamble) playInPlace(game, gamble);
  while (state.wait) {
    const isIdle = state.wait.to === 'end' && state.wait.seat === idle?.seat && state.round <= idle.lastRound;
    const context = (apart.includes(state.wait.seat) ? contextApartAt : contextAt)(state);
    const command = isIdle ? { type: 'end' as const, seat: idle.seat } : BOTS.expert(state, context).command;
    if (command.type === 'roll') {
      if (state.round > lastRound) break;
      if (state.round > lastRound - EARLY.rounds) early ??= reading();
      if (trading) luckOfRoll(state, game.luck).forEach((shift, seat) => (luck[seat] += shift));
    }
    if (playInPlace(game, command)) break;
  }
  const late = reading();
  return { early: early ?? late, late };
}
