export { openStore } from '../store/open.ts';
export type { Store } from '../store/store.ts';
export * from './people.ts';
export * from './rebuild.ts';
export * from './rooms.ts';
