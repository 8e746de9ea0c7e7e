import { existsSync } from 'node:fs';
import { matchChoice } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { dailyPuzzle, openExercise, openLesson, whatFollows } from '@freehold/learning/exercises';
import type { BuiltInLesson, Exercise, ExerciseName, Theme } from '@freehold/learning/exercises';
import { summaryOf } from '@freehold/learning/progress';
import { Failure } from '../../files/failure.ts';
import { learnerOf, readCourse } from '../../files/learner.ts';
import { openGameFile } from '../../files/read-game.ts';

/** An exercise that is ready to be played, with the way on from it. */
export interface OpenedExercise {
  readonly exercise: Exercise;
  /** What follows it, as the player's progress now stands; `null` if nothing does. */
  next(): { readonly label: string; open(): Promise<OpenedExercise> } | null;
}

/** Opens the exercise that a destination names. */
export async function exerciseAt(
  name: ExerciseName,
  course?: readonly BuiltInLesson[],
): Promise<OpenedExercise> {
  const lessons = course ?? (await readCourse());
  const exercise = await openExercise(name, learnerOf(lessons)).catch(({ message }: Error) => {
    throw new Failure({ code: name.to === 'mistakes' ? 'no-puzzle' : 'unknown-name', message });
  });
  return {
    exercise,
    next() {
      const next = whatFollows(exercise, name, learnerOf(lessons));
      return next && { label: next.label, open: () => exerciseAt(next.name, lessons) };
    },
  };
}

/** The puzzle for a typed word: an id, `daily`, `mistakes` or `next`. With none it is the daily one, until that is tried. */
export function puzzleNamed(typed: string, theme?: Theme): Promise<OpenedExercise> {
  const word = typed.trim().toLowerCase();
  if (word === 'daily' || word === 'mistakes') return exerciseAt({ to: word });
  if (word !== '' && word !== 'next') return exerciseAt({ to: 'puzzle', id: typed, theme });
  const { entries, now } = learnerOf([]);
  const isDaily = word === '' && !theme && !summaryOf(entries, now).puzzles.has(dailyPuzzle(now).id);
  return exerciseAt(isDaily ? { to: 'daily' } : { to: 'puzzle', theme });
}

/** The lesson for a typed number, name or path. */
export async function lessonNamed(typed: string): Promise<OpenedExercise> {
  const lessons = await readCourse();
  const ids = lessons.map(({ id }) => id);
  const isNumber = /^\d+\.?$/.test(typed.trim());
  const named = matchChoice((isNumber && ids[parseInt(typed) - 1]) || typed, ids, t`lesson`);
  if (named.ok) return exerciseAt({ to: 'lesson', id: named.value }, lessons);
  if (isNumber)
    throw new Failure({ code: 'unknown-name', message: t`The lessons run from 1 to ${ids.length}.` });
  if (!/[./\\]/.test(typed) && !existsSync(typed)) throw new Failure(named.problem);
  const own = await lessonInFile(typed);
  if (own) return own;
  throw new Failure({
    code: 'missing-key',
    file: typed,
    message: t`This is a game, but no lesson: it has no key "lesson".`,
  });
}

/** The lesson in a file; `null` if it holds a game with none. */
export async function lessonInFile(path: string): Promise<OpenedExercise | null> {
  const { lesson, record } = await openGameFile(path);
  return lesson ? { exercise: openLesson({ id: null, lesson, record }), next: () => null } : null;
}
