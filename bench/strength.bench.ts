// How often each level wins, on seeds that tuning never sees; how often its games end; and how fast `expert` plays.
import { PRESETS } from '@freehold/engine';
import type { Measure } from '../tooling/bench/measure.ts';
import { playMatch, type Match } from './strength/match.ts';
import { nameOf, playMatches } from './strength/threads.ts';

const GAMES = 2000;
const TIMED_GAMES = 500;

/** Tuning plays on seeds below this one. */
const FIRST_SEED = 2_000_000_000;

type Row = Omit<Match, 'games' | 'firstSeed'> & Pick<Measure, 'atLeast' | 'atMost'>;

const ROWS: readonly Row[] = [
  { player: 'expert', rival: 'dealer', atLeast: 92 },
  { player: 'expert', rival: 'casual', atLeast: 92 },
  { player: 'expert', rival: 'thrifty', atLeast: 60 },
  { player: 'expert', rival: 'steady', atLeast: 45 },
  { player: 'expert', rival: 'steady', options: { trading: false }, atLeast: 33 },
  { player: 'expert', rival: 'steady', options: { speedDie: true }, atLeast: 70 },
  { player: 'expert', rival: 'steady', options: PRESETS.speed, atLeast: 70 },
  { player: 'expert', rival: 'steady', options: PRESETS['printed-short'] },
  { player: 'expert', rival: 'steady', rules: 'simple' },
  { player: 'steady', rival: 'novice', atLeast: 45 },
  { player: 'steady', rival: 'thrifty', atLeast: 33 },
  { player: 'steady', rival: 'novice', rules: 'simple' },
  { player: 'robber', rival: 'expert', atMost: 20 },
  { player: 'sharp', rival: 'expert' },
  { player: 'expert', rival: 'expert', within: 200, atLeast: 95 },
  { player: 'steady', rival: 'steady', within: 200, atLeast: 90 },
  { player: 'steady', rival: 'steady', rules: 'simple', within: 300, atLeast: 90 },
];

export default async function strength(): Promise<Measure[]> {
  const speed = expertSpeed();
  const matches = ROWS.map((row) => ({ ...row, games: GAMES, firstSeed: FIRST_SEED }));
  const measures = (await playMatches(matches)).map(({ wins, ended }, place): Measure => {
    const { within, atLeast, atMost } = matches[place];
    return { name: nameOf(matches[place]), figure: within ? ended : wins, unit: '%', atLeast, atMost };
  });
  return [...measures, speed];
}

/** By CPU time, which counts the collector's and the compiler's threads too, after as many games to warm up. */
function expertSpeed(): Measure {
  const match: Match = {
    player: 'expert',
    rival: 'expert',
    games: TIMED_GAMES,
    firstSeed: FIRST_SEED,
    within: 200,
  };
  playMatch(match);
  const before = process.cpuUsage();
  playMatch(match);
  const { user, system } = process.cpuUsage(before);
  const figure = TIMED_GAMES / ((user + system) / 1e6);
  return { name: 'four expert, one core', figure, unit: 'games/s', atLeast: 50 };
}
