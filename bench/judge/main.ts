// Teaches the judge's three networks from nothing, by self-play, and writes their weights into packages/bots. The one
// argument is optional: a folder in which to keep the games, so that another run has only to learn from them.
import { writeFileSync } from 'node:fs';
import type { Judged } from '@freehold/bots/learning';
import type { Lesson } from './lessons.ts';
import { play, type Batch } from './play.ts';
import { COURSE, train } from './train.ts';

// The benchmarks' seeds are below 1,000,000, or from 2,000,000,000 up.
const SIMPLE: Batch = { judged: 'simple', firstSeed: 1_000_000, games: 16_000 };
const NO_TRADING: Batch = { judged: 'no-trading', firstSeed: 2_000_000, games: 40_000 };
const TRADING: Batch = { judged: 'trading', firstSeed: 3_000_000, games: 60_000 };
const SEARCHED: Batch = { judged: 'trading', firstSeed: 4_000_000, games: 4000 };

const folder = process.argv.at(2);

function report(done: string): void {
  const { user, system } = process.cpuUsage();
  const [clock, processor] = [performance.now() / 6e4, (user + system) / 6e7].map((minutes) => minutes.toFixed(1));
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

teach('no-trading', await play(NO_TRADING, folder), 8);
teach('simple', await play(SIMPLE, folder), 6);
const lessons = await play(TRADING, folder);
report('Played with trading');
// A first, rough judge lets `master` search, and the positions that it reaches teach the last.
const searchBy = train(lessons, { ...COURSE, epochs: 2 }).graduate();
teach('trading', [...lessons, ...(await play({ ...SEARCHED, searchBy }, folder))], COURSE.epochs);
