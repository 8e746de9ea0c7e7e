import { BOTS, contextsFor } from '@freehold/bots';
import { copyState, playInPlace, type Seat } from '@freehold/engine';
import { chancesAtRoll, type Chances } from '../chances/chances.ts';
import { glanceAt, type Branch } from './branches.ts';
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
  /** By the continuations and the judge's first glance together. */
  readonly loss: number;
  /** The standard error of the continuations. */
  readonly error: number;
  /** Whether it is more than noise: the continuations point the same way, and it is well beyond what is still in doubt. */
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

/** How one continuation is played. */
interface Course extends Pick<Question, 'seed' | 'trading' | 'idle' | 'apart'> {
  readonly lastRound: number;
}

/**
 * How many rounds continuations run before the judge values where they end, and how many pairs are played. They stop
 * once the standard error is below `precision` and a share of the figure. Within `noise` errors of nothing is unclear.
 */
const PLANS = {
  trading: { rounds: 5, fewest: 8, most: 100, precision: 0.006, noise: 1.5 },
  quiet: { rounds: 3, fewest: 40, most: 600, precision: 0.001, noise: 3 },
};
const PRECISION_SHARE = 0.05;
/** How far a glance may be out where trades are in the air: this much, and this share of its figure. */
const GLANCE_ERROR = { always: 0.07, share: 0.2 };

/** Plays on from both branches, each pair on the same luck, until the figures are precise or `mostTurns` are spent. */
export function compare(question: Question, mostTurns: number): Comparison {
  const { taken, other, seats, trading, seed, idle, apart } = question;
  const { rounds, fewest, most, precision, noise } = trading ? PLANS.trading : PLANS.quiet;
  const { round, players } = taken.state;
  const lastRound = Math.max(round, idle?.lastRound ?? 0) + rounds;
  const turnsAPair = 2 * (lastRound - round) * players.filter(({ bankrupt }) => !bankrupt).length;
  const differences = players.map((): number[] => []);
  const isPrecise = (seat: Seat): boolean => {
    const { played, error } = meanOf(differences[seat]);
    return error < precision + PRECISION_SHARE * Math.abs(played);
  };
  let pairs = 0;
  while (pairs < most && (pairs < fewest || pairs * turnsAPair < mostTurns)) {
    const course = { seed: seed * most + pairs++, lastRound, trading };
    const [ifTaken, ifOther] = [chancesLater(taken, { ...course, idle, apart }), chancesLater(other, course)];
    differences.forEach((all, seat) => all.push(ifOther[seat] - ifTaken[seat]));
    if (pairs % fewest === 0 && seats.every(isPrecise)) break;
  }
  const [glanceTaken, glanceOther] = [glanceAt(taken), glanceAt(other)];
  const gaps = differences.map(meanOf).map(({ played, error }, seat): Gap => {
    // Two measurements of one figure, each weighted by its precision. But a glance sees only the first turn of an idle spell.
    const glance = glanceOther[seat] - glanceTaken[seat];
    const glanceError = GLANCE_ERROR.always + GLANCE_ERROR.share * Math.abs(glance);
    const trust = idle ? 1 : glanceError ** 2 / (glanceError ** 2 + error ** 2);
    const loss = glance + trust * (played - glance);
    return { loss, error, isClear: loss * played > 0 && Math.abs(loss) >= noise * Math.sqrt(trust) * error };
  });
  return { gaps, pairs, turns: pairs * turnsAPair };
}

function meanOf(figures: readonly number[]): { played: number; error: number } {
  const { length } = figures;
  const played = figures.reduce((sum, figure) => sum + figure) / length;
  const squares = figures.reduce((sum, figure) => sum + (figure - played) ** 2, 0);
  return { played, error: Math.sqrt(squares / length / (length - 1)) };
}

/** One continuation of a branch, with `expert` in every seat. Where it trades, it is dear enough to take the luck out of. */
function chancesLater(
  { state: start, gamble }: Branch,
  { seed, lastRound, trading, idle, apart = [] }: Course,
): Chances {
  const state = copyState(start);
  const game = { state, luck: luckBySeat(state, seed), facts: null };
  const [contextAt, contextApartAt] = [[], apart].map((muted) =>
    contextsFor({ seed, trading, muted, agreesToStop: false }),
  );
  const luck = state.players.map(() => 0);
  if (gamble) playInPlace(game, gamble);
  while (state.wait) {
    const isIdle = state.wait.to === 'end' && state.wait.seat === idle?.seat && state.round <= idle.lastRound;
    const context = (apart.includes(state.wait.seat) ? contextApartAt : contextAt)(state);
    const command = isIdle ? { type: 'end' as const, seat: idle.seat } : BOTS.expert(state, context).command;
    if (command.type === 'roll' && state.round > lastRound) break;
    if (command.type === 'roll' && trading)
      luckOfRoll(state, game.luck).forEach((shift, seat) => (luck[seat] += shift));
    if (playInPlace(game, command)) break;
  }
  return chancesAtRoll(state).map((chance, seat) => chance - luck[seat]);
}
