// The built server under 1,000 games, from a second process on loopback. FREEHOLD_BENCH_GAMES sets another number, and
// FREEHOLD_BENCH_DATABASE names a scratch PostgreSQL database to fill in place of SQLite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { makeFolder, removeFolder } from '../e2e/harness/scratch.ts';
import { median, percentile, type Measure } from '../tooling/bench/measure.ts';
import { storeGames } from './online/games-under-way.ts';
import { connect, type Party } from './online/party.ts';

const GAMES = Number(process.env.FREEHOLD_BENCH_GAMES ?? 1000);
const TARGET_MS = 100;
/** Multiples of the usual load, tried in turn until one misses the target. */
const RAMP = [2, 3, 4, 5, 6, 8, 10, 12];
const AT_ONCE = 20;

export default async function measure(): Promise<Measure[]> {
  const folder = makeFolder();
  const url = process.env.FREEHOLD_BENCH_DATABASE;
  const games = await storeGames({ url, folder }, GAMES);
  const server = spawn(process.execPath, ['dist/freehold.js', 'serve', '--port', '0', '--behind-proxy'], {
    env: { ...process.env, FREEHOLD_DATA_DIR: folder, DATABASE_URL: url },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(server, 'close');
  try {
    const origin = /http:\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), closed])))?.[0];
    if (!origin) throw new Error('The server did not start.');
    const parties: Party[] = [];
    for (let from = 0; from < GAMES; from += AT_ONCE) {
      parties.push(
        ...(await Promise.all(games.slice(from, from + AT_ONCE).map((game) => connect(origin, game)))),
      );
    }
    const age = games.reduce((sum, { step }) => sum + step, 0) / GAMES;
    return [
      { name: 'Steps already played, by game', figure: age, unit: 'steps' },
      ...(await load(origin, parties)),
    ];
  } finally {
    server.kill();
    await closed;
    removeFolder(folder);
  }
}

async function load(origin: string, parties: readonly Party[]): Promise<Measure[]> {
  const usualRate = GAMES / 2;
  let bytes = 0;
  const weigh = async (): Promise<void> => {
    bytes = Math.max(bytes, (await (await fetch(`${origin}/api/health`)).json()).bytes);
  };
  const weighing = setInterval(weigh, 1000);
  await latenciesAt(parties, usualRate, 4);
  const usual = await latenciesAt(parties, usualRate, 30);
  clearInterval(weighing);
  await weigh();

  const name = `${GAMES.toLocaleString('en-US')} games`;
  const measures: Measure[] = [
    { name: `${name}: command to all clients, median`, figure: median(usual), unit: 'ms' },
    { name: `${name}: 99th percentile`, figure: percentile(usual, 0.99), unit: 'ms', atMost: TARGET_MS },
    { name: `${name}: the server's peak memory`, figure: bytes / 1e6, unit: 'MB', atMost: 1000 },
  ];
  let sustained = percentile(usual, 0.99) <= TARGET_MS ? usualRate : 0;
  for (const rate of sustained > 0 ? RAMP.map((times) => times * usualRate) : []) {
    const figure = percentile(await latenciesAt(parties, rate, 5), 0.99);
    measures.push({
      name: `At ${rate.toLocaleString('en-US')} commands/s: 99th percentile`,
      figure,
      unit: 'ms',
    });
    if (figure > TARGET_MS) break;
    sustained = rate;
  }
  return [
    ...measures,
    { name: `The highest rate within ${TARGET_MS} ms`, figure: sustained, unit: 'commands/s' },
  ];
}

/** Each command is timed from when it was due, so that a server that falls behind cannot hide it by slowing the load. */
async function latenciesAt(parties: readonly Party[], perSecond: number, seconds: number): Promise<number[]> {
  const start = performance.now();
  const timings: Promise<number[]>[] = [];
  for (let count = 0; count < perSecond * seconds; count++) {
    const due = start + (count * 1000) / perSecond;
    if (due > performance.now()) await delay(Math.ceil(due - performance.now()));
    timings.push(
      parties[count % parties.length].move().then((moved) => (moved ? [performance.now() - due] : [])),
    );
  }
  return (await Promise.all(timings)).flat();
}
