// What the command line uses to find, read and write files.
export * from './installed-path.ts';
export * from './read-game.ts';
export * from './replace-file.ts';
