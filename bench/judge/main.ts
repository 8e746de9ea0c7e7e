// Teaches the judge's networks from nothing, by self-play, and writes their weights into packages/bots.
// There is one each for `classic`, for `classic` without trading and for `simple`. They take under an hour on two cores.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Judged } from '@freehold/bots/learning';
import type { Lesson } from './lessons.ts';
import { play, type Batch } from './play.ts';
import { COURSE, train } from './train.ts';

// The benchmarks' seeds are below 1,000,000, or from 2,000,000,000 up.
const SIMPLE: Batch = { judged: 'simple', firstSeed: 1_000_000, games: 16_000 };
const NO_TRADING: Batch = { judged: 'no-trading', firstSeed: 2_000_000, games: 40_000 };
const TRADING: Batch = { judged: 'trading', firstSeed: 3_000_000, games: 44_000 };
const SEARCHED: Batch = { judged: 'trading', firstSeed: 4_000_000, games: 4000 };

const { values, positionals } = parseArgs({ options: { keep: { type: 'string' } }, allowPositionals: true });
/** Where the games are kept, so that another run has only to learn from them. */
const folder = values.keep;

const COURSES: Readonly<Record<string, () => Promise<void>>> = {
  'no-trading': async () => teach('no-trading', await play(NO_TRADING, folder), 8),
  simple: async () => teach('simple', await play(SIMPLE, folder), 6),
  async trading() {
    const lessons = await play(TRADING, folder);
    report('Played with trading');
    // A first, rough judge lets `master` search, and the positions that it reaches teach the last.
    const searchBy = train(lessons, { ...COURSE, epochs: 2 }).graduate();
    teach('trading', [...lessons, ...(await play({ ...SEARCHED, searchBy }, folder))], COURSE.epochs);
  },
};

function report(done: string): void {
  const { user, system } = process.cpuUsage();
  const [clock, processor] = [performance.now() / 6e4, (user + system) / 6e7].map((minutes) =>
    minutes.toFixed(1),
  );
  console.log(`${done}: ${clock} minutes, and ${processor} of processor time`);
}

function teach(judged: Judged, lessons: readonly Lesson[], epochs: number): void {
  const weights = train(lessons, { ...COURSE, epochs }).graduate();
  const lines = [
    '// Written by `npm run fit`. Do not edit.',
    '',
    `/** The weights of the network for ${judged} games. */`,
    `export const ${judged.toUpperCase().replace('-', '_')}: readonly number[] = [${weights.map((weight) => Number(weight.toFixed(3))).join(', ')}];`,
  ];
  writeFileSync(`packages/bots/src/judge/${judged}.generated.ts`, `${lines.join('\n')}\n`);
  report(`Learned ${judged}`);
}

if (!positionals.every((name) => Object.hasOwn(COURSES, name))) {
  console.error(`Usage: npm run fit -- [--keep FOLDER] [${Object.keys(COURSES).join(' | ')}]…`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(COURSES)) await COURSES[name]();
