// Reading files: how time and memory grow at ten times the usual size, how soon a file past a limit is refused, and
// how long `freehold show` takes beside a Node that does nothing.
import { execFileSync } from 'node:child_process';
import { BOARDS } from '@freehold/engine';
import {
  formatPositionFile,
  formatRecord,
  LIMITS,
  parseBoard,
  readGame,
  type Parsed,
} from '@freehold/formats';
import { median, type Measure } from '../tooling/bench/measure.ts';
import { longGame } from './long-game.ts';

/** Four players take about 2,000 steps over this many rounds, which is a long evening. */
const USUAL_ROUNDS = 200;
const RUNS = 9;
/** Memory is weighed over at least this much text. */
const WEIGHED_BYTES = 1_000_000;
/** Ten times the size may cost this many times as much. */
const PROPORTIONATE = 15;

type Reader = (text: string) => Promise<Parsed<unknown>>;
const readAsGame: Reader = (text) => readGame(text, 'game', { seed: 1 });

function boardOf(squares: number, cards: number): string {
  const deck = Array.from({ length: cards }, (_, amount) => ({ effect: 'pay', amount }));
  const streets = Array.from({ length: squares - 2 }, (_, place) => ({
    ...BOARDS.london.squares[1],
    name: `Street ${place}`,
    group: `group ${place >> 1}`,
  }));
  return JSON.stringify({
    squares: [{ kind: 'go' }, { kind: 'chance' }, ...streets],
    decks: { chance: deck },
  });
}

const clockMs = (): number => performance.now();

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function medianMs(run: () => unknown, clock = processorMs): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < RUNS; count++) {
    const began = clock();
    await run();
    times.push(clock() - began);
  }
  return median(times);
}

/** The heap that one reading keeps, averaged over several so that small files show above the noise. */
async function keptBytes(read: Reader, text: string): Promise<number> {
  const heap = (): number => {
    // The second collection takes what weak maps held until the first.
    globalThis.gc?.();
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  };
  const before = heap();
  const kept: unknown[] = [];
  while (kept.length < RUNS || kept.length * text.length < WEIGHED_BYTES) kept.push(await read(text));
  return (heap() - before) / kept.length;
}

async function growth(name: string, read: Reader, usual: string, tenfold: string): Promise<Measure[]> {
  for (const text of [tenfold, usual]) if (!(await read(text)).ok) throw new Error(`The ${name} is refused.`);
  const [slow, quick] = [await medianMs(() => read(tenfold)), await medianMs(() => read(usual))];
  const [large, small] = [await keptBytes(read, tenfold), await keptBytes(read, usual)];
  return [
    { name: `${name}: usual size`, figure: quick, unit: 'ms' },
    { name: `${name}: time at ten times`, figure: slow / quick, unit: 'times', atMost: PROPORTIONATE },
    {
      name: `${name}: memory at ten times`,
      figure: large / small,
      unit: 'times',
      atLeast: 1,
      atMost: PROPORTIONATE,
    },
  ];
}

async function slowestRefusal(): Promise<Measure> {
  const pastLimits = [
    'players: [Ada, Bo]'.padEnd(LIMITS.documentBytes + 1),
    `players: ${'['.repeat(LIMITS.documentBytes - 10)}`,
    `dice: [${'1,'.repeat(LIMITS.documentBytes / 2 - 10)}]`,
    `players: [&a Ada${', *a'.repeat(LIMITS.aliases + 1)}]`,
    `players: [Ada, ${'x'.repeat(LIMITS.documentBytes - 20)}]`,
  ];
  let figure = 0;
  for (const text of pastLimits) {
    const parsed = await readAsGame(text);
    if (parsed.ok || parsed.problem.code !== 'past-limit')
      throw new Error('A file past a limit is not refused as that.');
    figure = Math.max(figure, await medianMs(() => readAsGame(text)));
  }
  return { name: 'slowest refusal past a limit', figure, unit: 'ms', atMost: 1000 };
}

async function startUp(): Promise<Measure[]> {
  const run = (words: string[]): unknown => execFileSync(process.execPath, words);
  const msOf = (...words: string[]): Promise<number> => medianMs(() => run(words), clockMs);
  const measures: Measure[] = [];
  for (const words of [
    ['examples/opening.yaml', '--json'],
    ['examples/opening.yaml'],
    ['examples/classic-game.jsonl'],
  ]) {
    const figure = (await msOf('dist/freehold.js', 'show', ...words)) / (await msOf('-e', '0'));
    measures.push({ name: `show ${words.join(' ')}`, figure, unit: 'times a bare Node', atMost: 5 });
  }
  return measures;
}

export default async function measureFiles(): Promise<Measure[]> {
  const [usual, tenfold] = [longGame(USUAL_ROUNDS), longGame(10 * USUAL_ROUNDS)];
  return [
    ...(await startUp()),
    ...(await growth('record', readAsGame, formatRecord(usual), formatRecord(tenfold))),
    ...(await growth('position file', readAsGame, formatPositionFile(usual), formatPositionFile(tenfold))),
    ...(await growth('board file', parseBoard, boardOf(12, 20), boardOf(120, 200))),
    await slowestRefusal(),
  ];
}
