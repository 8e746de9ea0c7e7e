// The entries of a player's progress, and those that a game and its review add. None of it needs the lessons or the shipped puzzles.
export { entriesIn, isEntry, keyOf, type Entry } from './progress/entries.ts';
export { resultOf, reviewed } from './progress/games.ts';
export { mistakesIn } from './puzzles/mistakes.ts';
