import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldRecord, type GameState } from '@freehold/engine';
import { parseRecord } from '@freehold/formats';
import { vi } from 'vitest';
import { openTerminal, scratchFolder, type Terminal } from '../harness/index.ts';

/** Preferences as the first release stores them: no delays, and no moves made for a person. */
const PREFERENCES = `{
  "version": 1,
  "settings": { "speed": "instant", "autoEnd": false, "autoPass": false, "quickAuctions": true, "muteOffers": false },
  "places": []
}`;

/** A game under tmux, with the record that it writes. */
export interface Played {
  readonly terminal: Terminal;
  readonly folder: string;
  readonly record: string;
  /** Waits until the saved game meets a condition. */
  saved(wanted: (state: GameState) => unknown): Promise<GameState>;
}

/** The position at the end of a record's file. */
export function stateIn(path: string): GameState {
  const parsed = parseRecord(readFileSync(path));
  if (!parsed.ok) throw new Error(parsed.problem.message);
  return foldRecord(parsed.value.record);
}

/** Starts `freehold play` from a position, or from flags, and waits for its first frame. */
export async function playInTerminal(
  start: object | string[],
  options: Parameters<typeof openTerminal>[1] = {},
  footer = '? help',
): Promise<Played> {
  const folder = scratchFolder({ 'preferences.json': PREFERENCES, 'start.json': JSON.stringify(start) });
  const record = join(folder, 'game.jsonl');
  const words = Array.isArray(start) ? start : [join(folder, 'start.json')];
  const env = { FREEHOLD_DATA_DIR: folder, ...options.env };
  const terminal = await openTerminal(['play', ...words, '--record', record], { ...options, env });
  await terminal.waitFor(footer);
  const saved: Played['saved'] = (wanted) =>
    vi
      .waitFor(
        async () => {
          const state = existsSync(record) && stateIn(record);
          if (state && wanted(state)) return state;
          throw new Error(`The record never met ${wanted}`);
        },
        { timeout: 60_000, interval: 10 },
      )
      .catch(async (error: Error) =>
        Promise.reject(new Error(`${error.message}\n${await terminal.screen()}`)),
      );
  return { terminal, folder, record, saved };
}
