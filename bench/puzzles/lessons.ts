import { readdirSync, readFileSync } from 'node:fs';
import { foldRecord, luckOf, playInPlace } from '@freehold/engine';
import type { Evidence } from '@freehold/formats';
import { readLessons, type BuiltInLesson } from '@freehold/learning/exercises';
import { wholeGames } from './whole-games.ts';

const FOLDER = 'examples/lessons';

/** The course. */
export function course(): Promise<BuiltInLesson[]> {
  const files = readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]);
  return readLessons(Object.fromEntries(files));
}

/** Whole games after one way of playing a lesson. Its last move, and all that follows, meets fresh dice and not the lesson's. */
export function gamesAfter(
  { lesson, record }: BuiltInLesson,
  { moves }: Evidence,
  seed: number,
  games: number,
): number[] {
  const game = { state: foldRecord(record), luck: luckOf(record), facts: null };
  for (const command of moves.slice(0, -1)) playInPlace(game, command);
  return wholeGames({ state: game.state, seat: lesson.seat }, moves.slice(-1), seed, games);
}
