import { resultOf } from '@freehold/learning/results';
import type { TableView } from '@freehold/table';
import { keep } from './journal.ts';

/** Adds a saved game to the player's progress, if it is one that counts and they have won or lost it. */
export function keepResult(view: TableView, save: string): void {
  const entry = resultOf(view, Date.now(), save);
  if (entry) void keep([entry]);
}
