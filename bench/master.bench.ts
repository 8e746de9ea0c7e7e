// How often `master` wins, on seeds that no training or trial has used, and how long it thinks.
import { BOTS } from '@freehold/bots';
import { percentile, type Measure } from '../tooling/bench/measure.ts';
import { playMatch, type Match } from './strength/match.ts';
import { nameOf, playMatches } from './strength/threads.ts';

const FIRST_SEED = 2_200_000_000;
const EACH = { games: 1000, minutes: 20, firstSeed: FIRST_SEED };
const TIMED_GAMES = 100;

/** With `surely`, the whole interval must be above that figure. */
type Row = Match & Pick<Measure, 'atLeast' | 'atMost'> & { readonly surely?: number };

/** The slowest come first. */
const ROWS: readonly Row[] = [
  { ...EACH, player: 'searcher', rival: 'master', atMost: 30 },
  { ...EACH, player: 'master', rival: 'expert', atLeast: 50 },
  { ...EACH, player: 'master', rival: 'varied expert', atLeast: 45 },
  { ...EACH, player: 'master', rival: 'steady', atLeast: 85 },
  { ...EACH, player: 'master', rival: 'thrifty', atLeast: 52 },
  { ...EACH, player: 'master', rival: 'expert', rivals: 1, atLeast: 58 },
  { ...EACH, player: 'master', rival: 'expert', options: { trading: false }, games: 4000, surely: 25 },
  { ...EACH, player: 'master', rival: 'expert', rules: 'simple', games: 4000 },
];

export default async function master(): Promise<Measure[]> {
  const times = thinkingTimes();
  const measures = (await playMatches(ROWS)).flatMap(({ wins, games }, place): Measure[] => {
    const { atLeast, atMost, surely } = ROWS[place];
    const margin = 1.96 * Math.sqrt((wins * (100 - wins)) / games);
    return [
      {
        name: nameOf(ROWS[place]),
        figure: wins,
        unit: `% ± ${margin.toFixed(1)}, of ${games}`,
        atLeast,
        atMost,
      },
      ...(surely ? [{ name: '  the low end', figure: wins - margin, unit: '%', atLeast: surely }] : []),
    ];
  });
  return [...measures, ...times];
}

/** Every decision against three `expert`, by the clock and from cold. */
function thinkingTimes(): Measure[] {
  const times: number[] = [];
  playMatch(
    { player: 'master', rival: 'expert', games: TIMED_GAMES, firstSeed: FIRST_SEED },
    (state, context) => {
      const began = performance.now();
      const move = BOTS.master(state, context);
      times.push(performance.now() - began);
      return move;
    },
  );
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return [
    { name: 'a decision: mean', figure: mean, unit: 'ms', atMost: 5 },
    { name: 'a decision: 99th percentile', figure: percentile(times, 0.99), unit: 'ms', atMost: 150 },
  ];
}
