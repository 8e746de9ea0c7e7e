// What the command line prints a review with.
export * from './chances-graph.ts';
export * from './passages.ts';
export * from './review-thread.ts';
