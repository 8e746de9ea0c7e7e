export * from './attempt.ts';
export type * from './exercise.ts';
export * from './lesson.ts';
export * from './onward.ts';
export * from '../puzzles/collection.ts';
export { openPuzzle } from '../puzzles/puzzle.ts';
export type { MinedPuzzle, Theme } from '../puzzles/stored.ts';
export * from '../puzzles/themes.ts';
