import { readdirSync, readFileSync } from 'node:fs';
import { parseCommand } from '@freehold/formats';
import { think } from '@freehold/table';
import { Attempt, readLessons, type Exercise } from '../src/exercises/index.ts';
import type { Entry } from '../src/results.ts';

const FOLDER = new URL('../../../examples/lessons/', import.meta.url);

/** The built-in lessons. */
export const LESSONS = await readLessons(
  Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')])),
);

/** Plays some moves at an exercise's table. `up-to AMOUNT` leaves a standing bid. It throws if a move is refused. */
export async function tryAt(
  exercise: Exercise,
  moves: readonly string[],
): Promise<{ attempt: Attempt; kept: Entry[] }> {
  const kept: Entry[] = [];
  const attempt = new Attempt(exercise, {
    think,
    settings: { speed: 'instant' },
    keep: (entry) => kept.push(entry),
  });
  const { table } = attempt;
  for (const move of moves) {
    await table.settled();
    const { state, seats } = table.view();
    if (move.startsWith('up-to ')) await table.bidUpTo(seats[0], Number(move.slice(6)));
    else {
      const parsed = parseCommand(move, state, seats[0]);
      const sent = parsed.ok
        ? await table.send(parsed.value)
        : { ok: false, message: parsed.problem.message };
      if (!sent.ok) throw new Error(`${move}: ${sent.message}`);
    }
  }
  await table.settled();
  return { attempt, kept };
}
