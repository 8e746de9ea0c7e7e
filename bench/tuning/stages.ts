import { expertWith } from '../../packages/bots/src/expert/expert.ts';
import type { Tuning } from '../../packages/bots/src/expert/tuning.ts';
import { fitWeights } from './fit.ts';
import type { Format } from './games.ts';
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
    const samples = seeds.flatMap((seed) => sampleGame(expert, { ...FORMATS[kind], players: TABLE_SIZES[seed % TABLE_SIZES.length] }, seed));
    const { weights, loss } = fitWeights(samples, tuning.weights[kind]);
    console.log(`Log loss ${loss.toFixed(4)} over ${samples.length} positions.`);
    return { ...tuning, weights: { ...tuning.weights, [kind]: weights } };
  };
}

/** The ways to improve a tuning, by name. */
export const STAGES: Readonly<Record<string, Stage>> = {
  'fit-trading': fit('trading'),
  'fit-no-trading': fit('noTrading'),
  'fit-simple': fit('simple'),
};
