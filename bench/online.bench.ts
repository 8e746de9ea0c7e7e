// The built server under 2,000 games and a watched lobby, from another process on loopback: one server on SQLite, and
// then two on PostgreSQL. FREEHOLD_BENCH_GAMES sets another number of games, FREEHOLD_BENCH_STORE runs only `sqlite`
// or `postgres`, and FREEHOLD_BENCH_DATABASE names a scratch PostgreSQL database to fill in place of a new one.
// PostgreSQL flushes every commit, and its own time and memory are not counted. A command costs more on a quieter
// server, since fewer share each commit. The 99th percentile is sensitive to other load on the machine.
import { setTimeout as delay } from 'node:timers/promises';
import { startPostgres } from '../e2e/harness/postgres.ts';
import { makeFolder, removeFolder } from '../e2e/harness/scratch.ts';
import { median, percentile, type Measure } from '../tooling/bench/measure.ts';
import { storeGames } from './online/games-under-way.ts';
import { connect, type Party } from './online/party.ts';
import { serve, type Served } from './online/processes.ts';
import { watchLobby } from './online/visitors.ts';

const { FREEHOLD_BENCH_STORE: ONLY, FREEHOLD_BENCH_DATABASE: DATABASE } = process.env;
const GAMES = Number(process.env.FREEHOLD_BENCH_GAMES ?? 2000);
const VISITORS = GAMES / 4;
const TARGET_MS = 100;
/** Multiples of the usual load, tried in turn until one misses the target. */
const RAMP = [1.5, 2, 3, 4, 6];
const AT_ONCE = 20;

export default async function measure(): Promise<Measure[]> {
  const measures = ONLY === 'postgres' ? [] : await onStore('SQLite', 1);
  if (ONLY === 'sqlite') return measures;
  const postgres = DATABASE ? null : await startPostgres({ durable: true });
  const shared = await onStore('PostgreSQL', 2, DATABASE ?? postgres?.url).finally(() => postgres?.remove());
  // The targets are for one process. Here two share the cores with their database.
  return [...measures, ...shared.map((one) => ({ ...one, atMost: undefined }))];
}

async function onStore(store: string, processes: number, url?: string): Promise<Measure[]> {
  const place = { url, folder: makeFolder() };
  const servers: Served[] = [];
  try {
    const games = await storeGames(place, GAMES);
    while (servers.length < processes) servers.push(await serve(place));
    const parties: Party[] = [];
    for (let from = 0; from < GAMES; from += AT_ONCE) {
      const some = games.slice(from, from + AT_ONCE);
      parties.push(
        ...(await Promise.all(some.map((game, at) => connect(servers[at % processes].origin, game)))),
      );
    }
    const age = games.reduce((sum, { step }) => sum + step, 0) / GAMES;
    const measures = [
      { name: 'steps already played, by game', figure: age, unit: 'steps' },
      ...(await load(servers, parties)),
    ];
    return measures.map((one) => ({
      ...one,
      name: `${store}, ${GAMES.toLocaleString('en-US')} games: ${one.name}`,
    }));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    removeFolder(place.folder);
  }
}

async function load(servers: readonly Served[], parties: readonly Party[]): Promise<Measure[]> {
  const total = async (name: string): Promise<number> =>
    (await Promise.all(servers.map((server) => server.metric(name)))).reduce((sum, figure) => sum + figure);
  const usualRate = GAMES / 2;
  const visitors = await watchLobby(
    servers.map(({ origin }) => origin),
    VISITORS,
  );
  let bytes = 0;
  const weigh = async (): Promise<void> =>
    void (bytes = Math.max(await total('process_resident_memory_bytes'), bytes));
  const weighing = setInterval(weigh, 1000);
  await latenciesAt(parties, usualRate, 4);
  const before = await total('process_cpu_seconds_total');
  const usual = await latenciesAt(parties, usualRate, 30);
  const seconds = (await total('process_cpu_seconds_total')) - before;
  clearInterval(weighing);
  await weigh();

  const measures: Measure[] = [
    { name: 'command to all clients, median', figure: median(usual), unit: 'ms' },
    { name: '99th percentile', figure: percentile(usual, 0.99), unit: 'ms', atMost: TARGET_MS },
    { name: "the servers' peak memory", figure: bytes / 1e6, unit: 'MB', atMost: 1000 },
    { name: "the servers' processor time, by command", figure: (1000 * seconds) / usual.length, unit: 'ms' },
    {
      name: `lobbies sent to each of ${VISITORS} visitors`,
      figure: visitors.fewestLobbies(),
      unit: 'times',
      atLeast: 25,
    },
  ];
  let sustained = percentile(usual, 0.99) <= TARGET_MS ? usualRate : 0;
  for (const rate of sustained > 0 ? RAMP.map((times) => times * usualRate) : []) {
    if (percentile(await latenciesAt(parties, rate, 5), 0.99) > TARGET_MS) break;
    sustained = rate;
  }
  visitors.leave();
  return [
    ...measures,
    { name: `the highest rate within ${TARGET_MS} ms`, figure: sustained, unit: 'commands/s' },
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
