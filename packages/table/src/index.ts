export * from './settings.ts';
export type * from './table.ts';
