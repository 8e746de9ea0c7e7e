import { readLessons, type BuiltInLesson, type Standing } from '@freehold/learning/exercises';
import { browser } from '$app/environment';
import { readJournal } from '$lib/files/journal.ts';
import { listSaves } from '$lib/files/saves/saves.ts';

/** What the pages for learning go by. */
export interface Learner extends Standing {
  /** This browser stores progress. */
  readonly isStored: boolean;
  /** The ids of its saved games. */
  readonly saves: readonly string[];
}

const FILES = import.meta.glob<string>('../../../../../../examples/lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

let course: Promise<BuiltInLesson[]> | undefined;

/** The course, and the player as they stand now. The server knows no player. */
export async function readLearner(): Promise<Learner> {
  const [lessons, journal, saves] = await Promise.all([
    (course ??= readLessons(FILES)),
    browser ? readJournal() : { entries: [], isStored: true },
    browser ? listSaves().catch(() => []) : [],
  ]).catch((error) => {
    course = undefined;
    throw error;
  });
  return { lessons, ...journal, saves: saves.map(({ id }) => id), now: Date.now() };
}
