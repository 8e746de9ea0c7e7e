import { readFileSync } from 'node:fs';
import { chartStateOf, foldRecord, NO_ITEMS, type GameRecord, type Step } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { parseRecord } from '@freehold/formats';
import { projectPath } from '../harness/index.ts';

/** The record in a file. */
export function recordIn(path: string): GameRecord {
  const parsed = parseRecord(readFileSync(path));
  if (!parsed.ok) throw new Error(parsed.problem.message);
  return parsed.value.record;
}

/** A whole classic game among computer players. */
export const WHOLE_GAME_FILE = projectPath('examples', 'classic-game.jsonl');
export const WHOLE_GAME = recordIn(WHOLE_GAME_FILE);

/** A short game that comes to every kind of wait, and then to its end. */
export const TOUR = given({
  players: [
    { name: 'Ada', cash: 100, owns: holding([12], 'mortgaged') },
    { name: 'Bo', cash: 400, owns: holding([6, 8, 9], 5) },
  ],
  dice: [
    [1, 2],
    [4, 6],
    [1, 2],
  ],
})
  .after('roll', 'decline', 'pass', 'pass')
  .after({
    type: 'offer',
    seat: 0,
    to: 1,
    give: { ...NO_ITEMS, squares: [12] },
    get: { ...NO_ITEMS, cash: 5 },
  })
  .after('accept', 'keep', 'propose-stop', 'reject', 'end', 'roll', 'end', 'roll', 'bankrupt').record;

/** The state of the chart that the engine gives for each step of the tour, from 0. */
export const TOUR_STATES = Array.from({ length: TOUR.entries.length + 1 }, (_, step) =>
  chartStateOf(foldRecord(TOUR, step)),
);

/** The tour as an older revision of the rules might have played it: step 7 charges other interest. */
export const MENDED_TOUR: GameRecord = {
  ...TOUR,
  entries: (TOUR.entries as Step[]).map((step) =>
    step.step === 7
      ? { ...step, facts: step.facts.map((fact) => (fact.type === 'paid' ? { ...fact, amount: 3 } : fact)) }
      : step,
  ),
};
