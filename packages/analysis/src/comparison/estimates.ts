import { intervalOfMean, intervalOfRate, normalMargin, type Interval } from '../simulation/intervals.ts';
import { PARTS_OF_A_WIN } from '../simulation/tally.ts';
import { FEWEST_GAMES } from './comparison.ts';
import type { Sums } from './totals.ts';

/** A mean over some games, or a rate as a fraction, with its interval. */
export interface Estimate {
  readonly mean: number;
  readonly interval: Interval;
  readonly games: number;
}

/** `same` means that any difference is too small to matter, and `unsettled` that the one seen may be chance. */
export type Verdict = 'different' | 'same' | 'unsettled';

/** A later variant's estimate less the first's. */
export interface Difference {
  readonly mean: number;
  readonly interval: Interval;
  /** `null` until all the planned games are played: stopping at a promising moment would find differences anywhere. */
  readonly verdict: Verdict | null;
  /** If it is unsettled: about how many games of each variant would settle it. */
  readonly gamesToSettle: number | null;
}

/** How the readings of one measure in one variant are to be understood. */
export interface Sample {
  readonly sums: Sums;
  /** For rounds, the most that there can be; `null` for a rate. */
  readonly limit: number | null;
  /** What is taken off the mean: a seat's advantage is what it wins over an even share. */
  readonly par: number;
}

/** What a difference is judged by. */
export interface Standard {
  /** How often its interval may miss. */
  readonly risk: number;
  /** The games that were planned for it; `null` if they are not all played. */
  readonly planned: number | null;
}

/** Half a round, or one point, would settle no argument. */
const NEGLIGIBLE = { rounds: 0.5, rate: 0.01 };

/** The standard errors to spare, if four runs in five are to find a difference. */
const POWER = normalMargin(0.4);

/** What a sample says, with an interval that misses one time in twenty, or as `risk` says. */
export function estimateOf({ sums, limit, par }: Sample, risk?: number): Estimate {
  const { games } = sums;
  const mean = sums.sum / games / (limit === null ? PARTS_OF_A_WIN : 1);
  const [low, high] =
    limit === null ? intervalOfRate(mean, games, risk) : intervalOfMean(mean, spreadOf(sums), games, risk);
  const interval = [Math.max(low, 0) - par, Math.min(high, limit ?? 1) - par] as const;
  return { mean: mean - par, interval, games };
}

/**
 * The difference between a later sample and the first variant's. Their intervals are combined by Newcombe's method,
 * which allows for games on the same dice going alike. For rounds, that is Student's test of pairs.
 */
export function differenceOf(later: Sample, first: Sample, { risk, planned }: Standard): Difference {
  const [one, other] = [later, first].map((sample) => estimateOf(sample, risk));
  const games = Math.min(one.games, other.games);
  const isRate = later.limit === null;
  // A few games that happen to agree are weak evidence that all would.
  const likeness =
    correlationOf(later.sums, first.sums) * (isRate || games < 3 ? Math.max(1 - 2 / games, 0) : 1);
  const combined = (a: number, b: number): number =>
    Math.sqrt(Math.max(a * a + b * b - 2 * likeness * a * b, 0));
  const mean = one.mean - other.mean;
  const interval = [
    mean - combined(one.mean - one.interval[0], other.interval[1] - other.mean),
    mean + combined(one.interval[1] - one.mean, other.mean - other.interval[0]),
  ] as const;
  if (planned === null) return { mean, interval, verdict: null, gamesToSettle: null };

  const negligible = isRate ? NEGLIGIBLE.rate : NEGLIGIBLE.rounds;
  const verdict = games < FEWEST_GAMES ? 'unsettled' : verdictOn(interval, negligible);
  if (verdict !== 'unsettled') return { mean, interval, verdict, gamesToSettle: null };
  const margin = Math.max(mean - interval[0], interval[1] - mean) * (1 + POWER / normalMargin(risk));
  // A margin shrinks with the root of the games; but where they all went alike, with their number.
  const power = spreadOf(later.sums) + spreadOf(first.sums) > 0 ? 2 : 1;
  const times = Math.max((margin / Math.max(Math.abs(mean), negligible / 2)) ** power, FEWEST_GAMES / games);
  return { mean, interval, verdict, gamesToSettle: roundedUp(planned * times) };
}

function verdictOn([low, high]: Interval, negligible: number): Verdict {
  if (low > 0 || high < 0) return 'different';
  return low > -negligible && high < negligible ? 'same' : 'unsettled';
}

function spreadOf({ games, sum, squares }: Sums): number {
  return Math.max(squares - (sum * sum) / games, 0);
}

function correlationOf(later: Sums, first: Sums): number {
  const [mean, firstMean] = [later.sum / later.games, first.sum / first.games];
  const { pairs, own, firsts, products } = later;
  const together = products - mean * firsts - firstMean * own + pairs * mean * firstMean;
  const spreads = Math.sqrt(spreadOf(later) * spreadOf(first));
  return spreads > 0 ? together / spreads : 0;
}

/** To two figures. */
function roundedUp(games: number): number {
  const unit = 10 ** Math.max(Math.floor(Math.log10(games)) - 1, 0);
  return Math.ceil(games / unit) * unit;
}
