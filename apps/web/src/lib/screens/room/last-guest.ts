import { PIECES } from '@freehold/engine';
import type { Guest } from '@freehold/protocol';
import { store, storedFields } from '$lib/kit/storage.ts';

const KEY = 'freehold:guest';

/** The name and piece with which this browser last took a seat; at first, no name. */
export function lastGuest(): Required<Guest> {
  const { name, piece: kept } = storedFields(KEY);
  const piece = PIECES.find((one) => one === kept);
  if (typeof name === 'string' && piece) return { name, piece };
  return { name: '', piece: PIECES[0] };
}

/** Keeps a name and a piece for the next room. */
export function rememberGuest({ name, piece }: Guest): void {
  store(KEY, JSON.stringify({ name, piece }));
}
