// The terminal app, as the built program: how soon its first frame comes, and how soon a frame follows a key.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPosition, legalCommands, type Command } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import { formatRecord } from '@freehold/formats';
import type { Measure } from '../tooling/bench/measure.ts';

const STARTS = 11;
const PRESSES = 40;
/** As fast as a person presses keys. */
const BETWEEN_KEYS_MS = 40;
const END_OF_FRAME = '\x1b[?2026l';
const KEYS = { Enter: '\r', undo: 'u' };

const medianOf = (figures: number[]): number =>
  figures.toSorted((left, right) => left - right)[figures.length >> 1];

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
    const began = performance.now();
    spawnSync(process.execPath, ['-e', '0']);
    bare.push(performance.now() - began);
    const program = start(folder, words, [80, 24]);
    own.push(await program.frame());
    await program.end();
  }
  return {
    name: `first frame: ${name}`,
    figure: medianOf(own) / medianOf(bare),
    unit: 'times a bare Node',
    atMost: 15,
  };
}

export default async function measureTerminal(): Promise<Measure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-bench-'));
  const path = join(folder, 'game.jsonl');
  // With no walking pieces and no moves made for people, each key brings exactly one frame.
  writeFileSync(
    join(folder, 'preferences.json'),
    JSON.stringify({ settings: { speed: 'instant', autoEnd: false } }),
  );
  const { header, entries } = playChecked(1, {
    position: createPosition({
      players: ['Ada', 'Bo', 'Cy', 'Di'],
      options: { maxRounds: 700, startingCash: 1e6 },
    }),
    choose: (state) =>
      legalCommands(state).find(({ type }) => ['roll', 'buy', 'end'].includes(type)) as Command,
  });
  if (entries.length < 5000 + PRESSES) throw new Error('The game is too short.');
  const saveAt = (step: number): void =>
    writeFileSync(path, formatRecord({ header, entries: entries.slice(0, step) }));

  try {
    const measures = [
      await firstFrame('the menu', folder, []),
      await firstFrame('a new game', folder, ['play', '--players', 'Ada,Bo']),
    ];
    saveAt(5000);
    measures.push(await firstFrame('a game at step 5,000', folder, ['play', path]));
    for (const size of [
      [80, 24],
      [200, 60],
    ]) {
      for (const step of [5, 5000]) {
        saveAt(step);
        const program = start(folder, ['play', path], size);
        await program.frame();
        for (const [name, key] of Object.entries(KEYS)) {
          const times: number[] = [];
          while (times.length < PRESSES) times.push(await program.frame(key));
          measures.push({
            name: `key to frame: ${name} at step ${step}, ${size.join('x')}`,
            figure: medianOf(times),
            unit: 'ms',
            atMost: 30,
          });
        }
        await program.end();
      }
    }
    return measures;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
