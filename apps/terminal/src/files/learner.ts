import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readLessons, type BuiltInLesson, type Standing } from '@freehold/learning/exercises';
import { installedPath } from './installed-path.ts';
import { readJournal } from './journal.ts';

/** What the screens for learning go by. */
export interface Learner extends Standing {
  readonly isSaved: (path: string) => boolean;
}

/** Reads the course. */
export function readCourse(): Promise<BuiltInLesson[]> {
  const folder = ['examples', 'lessons'];
  const names = readdirSync(installedPath(...folder)).filter((name) => name.endsWith('.yaml'));
  return readLessons(
    Object.fromEntries(names.map((name) => [name, readFileSync(installedPath(...folder, name), 'utf8')])),
  );
}

/** The player as they stand now. */
export function learnerOf(lessons: readonly BuiltInLesson[]): Learner {
  return { lessons, entries: readJournal(), now: Date.now(), isSaved: existsSync };
}
