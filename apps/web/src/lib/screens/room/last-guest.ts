import { PIECES } from '@freehold/engine';
import type { Guest } from '@freehold/protocol';
import { OWN_PROFILE } from '$lib/files/own-profile.ts';
import { store, storedFields } from '$lib/kit/storage.ts';

const KEY = 'freehold:guest';

/** The name of this browser's profile, or else the one with which it last took a seat, and the piece that it had. */
export function lastGuest(): { name: string; piece: string } {
  const { name, piece } = storedFields(KEY);
  return {
    name: OWN_PROFILE.ticket()?.name ?? (typeof name === 'string' ? name : ''),
    piece: PIECES.find((one) => one === piece) ?? PIECES[0],
  };
}

/** Keeps a name and a piece for the next room. */
export function rememberGuest({ name, piece }: Guest): void {
  store(KEY, JSON.stringify({ name, piece }));
}
