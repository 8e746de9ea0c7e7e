// How often each level wins, on seeds that tuning never sees; how often its games end; and how fast `expert` plays.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { PRESETS } from '@freehold/engine';
import type { Measure } from '../tooling/bench/measure.ts';
import { playMatch, type Match, type Score } from './strength/match.ts';

const GAMES = 2000;
const TIMED_GAMES = 500;

interface Row extends Omit<Match, 'games'>, Pick<Measure, 'atLeast' | 'atMost'> {
  readonly counts: keyof Score;
}

const ROWS: readonly Row[] = [
  { player: 'expert', rival: 'dealer', counts: 'wins', atLeast: 92 },
  { player: 'expert', rival: 'casual', counts: 'wins', atLeast: 92 },
  { player: 'expert', rival: 'thrifty', counts: 'wins', atLeast: 60 },
  { player: 'expert', rival: 'steady', counts: 'wins', atLeast: 45 },
  { player: 'expert', rival: 'steady', options: { trading: false }, counts: 'wins', atLeast: 33 },
  { player: 'expert', rival: 'steady', options: PRESETS.speed, counts: 'wins', atLeast: 70 },
  { player: 'expert', rival: 'steady', options: PRESETS['printed-short'], counts: 'wins' },
  { player: 'expert', rival: 'steady', rules: 'simple', counts: 'wins' },
  { player: 'steady', rival: 'novice', counts: 'wins', atLeast: 45 },
  { player: 'steady', rival: 'thrifty', counts: 'wins', atLeast: 33 },
  { player: 'steady', rival: 'novice', rules: 'simple', counts: 'wins' },
  { player: 'robber', rival: 'expert', counts: 'wins', atMost: 20 },
  { player: 'sharp', rival: 'expert', counts: 'wins' },
  { player: 'expert', rival: 'expert', counts: 'ended', within: 200, atLeast: 95 },
  { player: 'steady', rival: 'steady', counts: 'ended', within: 200, atLeast: 90 },
  { player: 'steady', rival: 'steady', rules: 'simple', counts: 'ended', within: 300, atLeast: 90 },
];

export default async function strength(): Promise<Measure[]> {
  const speed = expertSpeed();
  const measures: Measure[] = [];
  const waiting = ROWS.entries();
  const threads = Array.from({ length: availableParallelism() }, async () => {
    for (const [place, row] of waiting) measures[place] = await measure(row);
  });
  await Promise.all(threads);
  return [...measures, speed];
}

async function measure(row: Row): Promise<Measure> {
  const workerData: Match = { ...row, games: GAMES };
  const worker = new Worker(new URL('./strength/match.worker.ts', import.meta.url), { workerData });
  const [score] = (await once(worker, 'message')) as [Score];
  const { counts, atLeast, atMost } = row;
  return { name: nameOf(row), figure: score[counts], unit: '%', atLeast, atMost };
}

function nameOf({ player, rival, rules, options = {}, counts, within }: Row): string {
  const setting = [...(rules ? [rules] : []), ...Object.entries(options).map((option) => option.join('='))];
  const what =
    counts === 'wins'
      ? `${player} wins against three ${rival}`
      : `four ${player} end within ${within} rounds`;
  return [what, ...setting].join(', ');
}

/** By CPU time, which counts the collector's and the compiler's threads too, after as many games to warm up. */
function expertSpeed(): Measure {
  const match: Match = { player: 'expert', rival: 'expert', games: TIMED_GAMES };
  playMatch(match);
  const before = process.cpuUsage();
  playMatch(match);
  const { user, system } = process.cpuUsage(before);
  const figure = TIMED_GAMES / ((user + system) / 1e6);
  return { name: 'four expert, one core', figure, unit: 'games/s', atLeast: 50 };
}
