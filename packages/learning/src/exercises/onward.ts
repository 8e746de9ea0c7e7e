import { t } from '@freehold/i18n';
import type { Entry } from '../progress/entries.ts';
import { dueMistakes } from '../progress/schedule.ts';
import type { Destination } from '../progress/suggestions.ts';
import { dailyPuzzle, findPuzzle, nextPuzzle } from '../puzzles/collection.ts';
import { openPuzzle } from '../puzzles/puzzle.ts';
import type { Exercise } from './exercise.ts';
import { openLesson, type BuiltInLesson } from './lesson.ts';

/** What is known of a player and the course, at a time. */
export interface Standing {
  readonly entries: readonly Entry[];
  readonly lessons: readonly BuiltInLesson[];
  readonly now: number;
}

/** A destination that is an exercise. */
export type ExerciseName = Extract<Destination, { to: 'lesson' | 'puzzle' | 'daily' | 'mistakes' }>;

/** Opens the exercise that a destination names. It rejects with a sentence if there is none. */
export async function openExercise(
  name: ExerciseName,
  { entries, lessons, now }: Standing,
): Promise<Exercise> {
  switch (name.to) {
    case 'lesson': {
      const lesson = lessons.find(({ id }, place) => [id, String(place + 1)].includes(name.id));
      if (!lesson) throw new Error(t`There is no such lesson.`);
      return openLesson(lesson);
    }
    case 'daily':
      return openPuzzle(dailyPuzzle(now));
    case 'puzzle': {
      if (name.id === undefined) return openPuzzle(nextPuzzle(entries, name.theme));
      const found = findPuzzle(name.id);
      if (!found.ok) throw new Error(found.problem.message);
      return openPuzzle(found.value);
    }
    case 'mistakes':
      // One that cannot be read must not hold up the rest.
      for (const puzzle of dueMistakes(entries, now)) {
        const exercise = await openPuzzle(puzzle).catch(() => null);
        if (exercise) return exercise;
      }
      throw new Error(
        t`No mistake is due today. Those that you miss come back on later days, and a review of a game finds new ones.`,
      );
  }
}

/** What follows an exercise that was opened by a name; `null` if nothing does. `entries` must hold its outcome. */
export function whatFollows(
  { kind, id }: Exercise,
  name: ExerciseName | null,
  { entries, lessons, now }: Standing,
): { label: string; name: ExerciseName } | null {
  if (kind === 'mistake') {
    const isAnother = dueMistakes(entries, now).some((puzzle) => puzzle.id !== id);
    return isAnother ? { label: t`Next mistake`, name: { to: 'mistakes' } } : null;
  }
  if (id === null) return null;
  const lesson = kind === 'lesson' && lessons[lessons.findIndex((one) => one.id === id) + 1];
  if (lesson) return { label: t`Next lesson`, name: { to: 'lesson', id: lesson.id } };
  const theme = name?.to === 'puzzle' ? name.theme : undefined;
  return {
    label: kind === 'lesson' ? t`Try a puzzle` : t`Next puzzle`,
    name: { to: 'puzzle', id: nextPuzzle(entries, theme, id).id, theme },
  };
}
