// What the command line uses to find, read and write files, and the thread that a worker's file runs on.
export * from './installed-path.ts';
export * from './read-game.ts';
export * from './replace-file.ts';
export * from './think-thread.ts';
