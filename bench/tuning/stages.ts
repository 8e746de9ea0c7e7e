import { BOTS, type Bot } from '@freehold/bots';
import { expertWith } from '../../packages/bots/src/expert/expert.ts';
import type { Tactics, Tuning, Weights } from '../../packages/bots/src/expert/tuning.ts';
import { climb } from './climb.ts';
import { fitWeights } from './fit.ts';
import { winShare, type Format } from './games.ts';
import { sampleGame } from './self-play.ts';

type Stage = (tuning: Tuning, seeds: readonly number[]) => Tuning;
type Kind = keyof Tuning['weights'];

const FORMATS: Readonly<Record<Kind, Format>> = {
  trading: { rules: 'classic' },
  noTrading: { rules: 'classic', options: { trading: false } },
  simple: { rules: 'simple' },
};

/** Most games are among four, and the rest keep the numbers sound for other tables. */
const TABLE_SIZES = [4, 4, 2, 4, 3, 4, 6];

/** Fits the position value to who went on to win, in games of `expert` against itself. */
function fit(kind: Kind): Stage {
  return (tuning, seeds) => {
    const expert = expertWith(tuning);
    const samples = seeds.flatMap((seed) =>
      sampleGame(expert, { ...FORMATS[kind], players: TABLE_SIZES[seed % TABLE_SIZES.length] }, seed),
    );
    const { weights, loss } = fitWeights(samples, tuning.weights[kind]);
    console.log(`Log loss ${loss.toFixed(4)} over ${samples.length} positions.`);
    return { ...tuning, weights: { ...tuning.weights, [kind]: weights } };
  };
}

/** Plays trials of `expert` against a rival, who is itself as it stood before the stage unless `rivals` has another. */
function sparring(
  start: Tuning,
  kind: Kind,
  rivals: readonly Bot[],
): (tuning: Tuning, seed: number) => number {
  const league = [expertWith(start), ...rivals];
  return (tuning, seed) =>
    winShare(expertWith(tuning), league[Math.floor(seed / 4) % league.length], FORMATS[kind], seed);
}

/** Improves the tactics and the weights together, by matches. Fixed policies keep it from suiting only its own kind. */
const climbTrading: Stage = (tuning, seeds) => {
  const { steady, thrifty, dealer, casual } = BOTS;
  const score = sparring(tuning, 'trading', [steady, thrifty, dealer, casual, thrifty, dealer]);
  const tuningOf = (numbers: Weights & Tactics): Tuning => ({
    ...tuning,
    weights: { ...tuning.weights, trading: pick(numbers, tuning.weights.trading) },
    tactics: pick(numbers, tuning.tactics),
  });
  return tuningOf(
    climb({ ...tuning.weights.trading, ...tuning.tactics }, seeds, (numbers, seed) =>
      score(tuningOf(numbers), seed),
    ),
  );
};

const climbNoTrading: Stage = (tuning, seeds) => {
  const score = sparring(tuning, 'noTrading', [BOTS.steady, BOTS.steady]);
  const tuningOf = (noTrading: Weights): Tuning => ({ ...tuning, weights: { ...tuning.weights, noTrading } });
  return tuningOf(climb(tuning.weights.noTrading, seeds, (numbers, seed) => score(tuningOf(numbers), seed)));
};

const climbSimple: Stage = (tuning, seeds) => {
  const score = sparring(tuning, 'simple', [BOTS.steady]);
  return {
    ...tuning,
    cushions: climb(tuning.cushions, seeds, (cushions, seed) => score({ ...tuning, cushions }, seed)),
  };
};

function pick<Shape extends object>(from: NoInfer<Shape>, like: Shape): Shape {
  return Object.fromEntries(Object.keys(like).map((name) => [name, from[name as keyof Shape]])) as Shape;
}

/** The ways to improve a tuning, by name. */
export const STAGES: Readonly<Record<string, Stage>> = {
  'fit-trading': fit('trading'),
  'fit-no-trading': fit('noTrading'),
  'fit-simple': fit('simple'),
  'climb-trading': climbTrading,
  'climb-no-trading': climbNoTrading,
  'climb-simple': climbSimple,
};
