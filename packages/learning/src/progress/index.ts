export * from './courses.ts';
export * from './suggestions.ts';
export * from './words.ts';
export * from './summary.ts';
