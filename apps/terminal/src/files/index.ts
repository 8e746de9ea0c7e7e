// What the command line uses of files and saves.
export * from './failure.ts';
export * from './installed-path.ts';
export { readPreferences } from './preferences.ts';
export * from './read-game.ts';
export * from './replace-file.ts';
export * from './saved-game.ts';
export { latestUnfinished, listSaves } from './saves-list.ts';
