// The simulator: player-turns a second on one core, two threads against one, memory against the number of games, and
// four thrifty against the figures of the project that they are modelled on.
// No peer is run here. The simulator plays 1.26 times the turns of commit a07ff8c, against a target of 1.25: by
// `simulate --threads 1` over 100,000 games, both at once on one core, in processor time, the median of three. That
// commit played 1.6 times the turns of the fastest peer, chrisaacson69/monopoly at 9161834. Compiling takes a second
// or two, so the gain is 1.2 times at 30,000 games, and next to none at 3,000.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { firstGames, playGames, simulationOf } from '@freehold/analysis';
import { createPosition } from '@freehold/engine';
import { median, type Measure } from '../tooling/bench/measure.ts';

const WARM_UP_GAMES = 5000;
const TIMED_GAMES = 3000;
const RUNS = 7;
/** Enough that the second or so in which each thread's code is compiled counts for little. */
const THREADED_GAMES = 200_000;
const THRIFTY_GAMES = 10_000;

/** gamescomputersplay/monopoly at 7c4df31, over 10,000 games. Shares are in percent. */
const OUTSIDE = { ended: 72, endedWithoutTrading: 32, medianRounds: 58, wins: [28, 26, 24, 22] };
const NEAR = 5;

/** Has a Node process print its peak memory in kilobytes as it ends. */
const REPORTING_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

interface Run {
  readonly games: number;
  readonly finished: number;
  readonly turns: number;
  readonly seconds: number;
  readonly turnOrder: readonly { readonly winRate: number }[];
  readonly lengths: { readonly median: number };
  readonly megabytes: number;
}

function simulate(games: number, flags: string): Run {
  const words = `dist/freehold.js simulate --json --seed 1 --games ${games} ${flags}`.split(' ');
  const printed = execFileSync(process.execPath, ['--import', REPORTING_MEMORY, ...words], {
    encoding: 'utf8',
  });
  const [json, kilobytes] = printed.split('\n');
  return { ...JSON.parse(json), megabytes: Number(kilobytes) / 1024 };
}

async function oneCore(): Promise<Measure> {
  const players = ['A', 'B', 'C', 'D'].map((name) => ({ name, bot: 'steady' }));
  const position = createPosition({ players });
  await playGames(simulationOf(position, 0), { numbers: firstGames(WARM_UP_GAMES) });
  const rates: number[] = [];
  for (let seed = 1; seed <= RUNS; seed++) {
    const began = performance.now();
    const { turns } = await playGames(simulationOf(position, seed), { numbers: firstGames(TIMED_GAMES) });
    rates.push((1000 * turns) / (performance.now() - began));
  }
  const figure = median(rates);
  return { name: 'four steady, one core, warm', figure, unit: 'player-turns/s', atLeast: 750_000 };
}

function threadsAndMemory(): Measure[] {
  const few = simulate(THREADED_GAMES / 10, '--threads 1');
  const one = simulate(THREADED_GAMES, '--threads 1');
  const measures: Measure[] = [
    { name: 'freehold simulate, one thread', figure: one.turns / one.seconds, unit: 'player-turns/s' },
    { name: 'its peak memory', figure: one.megabytes, unit: 'MB' },
    {
      name: 'against a tenth of the games',
      figure: one.megabytes / few.megabytes,
      unit: 'times',
      atMost: 1.25,
    },
  ];
  if (availableParallelism() < 2) return measures;
  const two = simulate(THREADED_GAMES, '--threads 2');
  return [
    ...measures,
    { name: 'two threads against one', figure: one.seconds / two.seconds, unit: 'times', atLeast: 1.8 },
  ];
}

function thrifty(): Measure[] {
  const flags = '--players thrifty,thrifty,thrifty,thrifty --set auctions=false';
  const trading = simulate(THRIFTY_GAMES, flags);
  const silent = simulate(THRIFTY_GAMES / 4, `${flags} --set trading=false`);
  const near = (name: string, figure: number, outside: number, unit = '%'): Measure => ({
    name: `four thrifty, ${name}`,
    figure,
    unit,
    atLeast: outside - NEAR,
    atMost: outside + NEAR,
  });
  return [
    near('games that end', (100 * trading.finished) / trading.games, OUTSIDE.ended),
    near('the same without trading', (100 * silent.finished) / silent.games, OUTSIDE.endedWithoutTrading),
    near('median length', trading.lengths.median, OUTSIDE.medianRounds, 'rounds'),
    ...OUTSIDE.wins.map((wins, place) =>
      near(`wins of seat ${place + 1}`, 100 * trading.turnOrder[place].winRate, wins),
    ),
  ];
}

export default async function measure(): Promise<Measure[]> {
  return [await oneCore(), ...threadsAndMemory(), ...thrifty()];
}
