// What the command line uses of a table: the parts of its reports, and the way into a room.
export * from './review/chances-graph.ts';
export * from './review/passages.ts';
export * from './review/review-thread.ts';
export * from './room/visit.ts';
