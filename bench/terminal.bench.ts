// The terminal app, as the built program: how soon its first frame comes, and how soon a frame follows a key.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatRecord } from '@freehold/formats';
import { makeFolder, removeFolder } from '../e2e/harness/scratch.ts';
import { median, timed, type Measure } from '../tooling/bench/measure.ts';
import { longGame, upTo } from './long-game.ts';

const STARTS = 11;
const PRESSES = 40;
/** Any sooner, and the app would take a press for the second half of a double one, and draw nothing. */
const BETWEEN_KEYS_MS = 370;
const END_OF_FRAME = '\x1b[?2026l';
const SMALL = [80, 24];
const LARGE = [200, 60];
const KEYS = { Enter: '\r', undo: 'u' };

/** The program in a window, with the time that each frame takes to come. */
function start(
  folder: string,
  words: string[],
  [columns, rows]: readonly number[],
): { frame: (key?: string) => Promise<number>; end: () => Promise<unknown> } {
  const env = {
    ...process.env,
    FREEHOLD_DATA_DIR: folder,
    COLUMNS: `${columns}`,
    LINES: `${rows}`,
    TERM: 'xterm',
    FORCE_COLOR: '3',
    NO_COLOR: '',
  };
  let began = performance.now();
  const child = spawn(
    process.execPath,
    ['--require', './bench/as-terminal.cjs', 'dist/freehold.js', ...words],
    { env, stdio: ['pipe', 'pipe', 'inherit'] },
  );
  return {
    async frame(key) {
      if (key !== undefined) {
        await sleep(BETWEEN_KEYS_MS);
        began = performance.now();
        child.stdin.write(key);
      }
      const signal = AbortSignal.timeout(20_000);
      for (let text = ''; !text.includes(END_OF_FRAME);)
        text += String(await once(child.stdout, 'data', { signal }));
      return performance.now() - began;
    },
    end: () => (child.kill(), once(child, 'close')),
  };
}

async function firstFrame(name: string, folder: string, words: string[]): Promise<Measure> {
  const [bare, own]: number[][] = [[], []];
  for (let count = 0; count < STARTS; count++) {
    bare.push(timed(() => spawnSync(process.execPath, ['-e', '0'])));
    const program = start(folder, words, SMALL);
    own.push(await program.frame());
    await program.end();
  }
  return {
    name: `first frame: ${name}`,
    figure: median(own) / median(bare),
    unit: 'times a bare Node',
    atMost: 15,
  };
}

export default async function measureTerminal(): Promise<Measure[]> {
  const folder = makeFolder();
  const path = join(folder, 'game.jsonl');
  // With no walking pieces and no moves made for people, each key brings exactly one frame.
  writeFileSync(
    join(folder, 'preferences.json'),
    JSON.stringify({ settings: { speed: 'instant', autoEnd: false } }),
  );
  const game = longGame(700);
  const saveAt = (step: number): void => writeFileSync(path, formatRecord(upTo(game, step)));

  try {
    const measures = [
      await firstFrame('the menu', folder, []),
      await firstFrame('a new game', folder, ['play', '--players', 'Ada,Bo']),
    ];
    saveAt(5000);
    measures.push(await firstFrame('a game at step 5,000', folder, ['play', path]));
    for (const size of [SMALL, LARGE]) {
      for (const step of [5, 5000]) {
        saveAt(step);
        const program = start(folder, ['play', path], size);
        await program.frame();
        for (const [label, key] of Object.entries(KEYS)) {
          const times: number[] = [];
          while (times.length < PRESSES) times.push(await program.frame(key));
          const name = `key to frame: ${label} at step ${step}, ${size.join('x')}`;
          measures.push({ name, figure: median(times), unit: 'ms', atMost: 30 });
        }
        await program.end();
      }
    }
    return measures;
  } finally {
    removeFolder(folder);
  }
}
