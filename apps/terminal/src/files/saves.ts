// What the command line uses of saved games and preferences. Most of its commands never load them.
export { readPreferences } from './preferences.ts';
export * from './saved-game.ts';
export { latestUnfinished, listSaves } from './saves-list.ts';
