import { PIECES } from '@freehold/engine';
import type { Guest } from '@freehold/table/remote';

const KEY = 'freehold:guest';

/** The name and piece with which this browser last took a seat; at first, no name. */
export function lastGuest(): Required<Guest> {
  try {
    const { name, piece } = JSON.parse(localStorage.getItem(KEY) ?? '');
    if (typeof name === 'string' && PIECES.includes(piece)) return { name, piece };
  } catch {
    // There is none, or storage is refused.
  }
  return { name: '', piece: PIECES[0] };
}

/** Keeps a name and a piece for the next room. */
export function rememberGuest({ name, piece }: Guest): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ name, piece }));
  } catch {
    // They will be asked for again.
  }
}
