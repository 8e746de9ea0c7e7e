import { createPosition } from '@freehold/engine';
import { checkPosition } from '@freehold/formats';
import { isLength } from '@freehold/protocol';
import { nextSeat, standardSetup, type SeatDraft, type Setup } from '@freehold/table';
import { store, storedText } from '$lib/kit/storage.ts';

const KEY = 'freehold:setup';

/** The set-up that last started a game in this browser. It is only a convenience, so one that fails is dropped. */
export function lastSetup(): Setup {
  try {
    const setup: Setup = JSON.parse(storedText(KEY) ?? '');
    const minutes = isLength(setup.minutes) ? setup.minutes : null;
    if (checkPosition(createPosition(setup)) === null) return { ...setup, minutes };
  } catch {
    // There is none, or it is damaged.
  }
  return standardSetup();
}

/** Keeps a set-up for the next game. */
export function rememberSetup(setup: Setup): void {
  store(KEY, JSON.stringify(setup));
}

/** The standard set-up, for the person who last played here, under their own name and with their own piece. */
export function quickSetup(): Setup {
  const standard = standardSetup();
  const { name, piece } = lastSetup().players.find(({ bot }) => bot === null) ?? standard.players[0];
  const players: SeatDraft[] = [{ name, piece, bot: null }];
  while (players.length < standard.players.length) players.push(nextSeat(players));
  const own = { ...standard, players };
  return checkPosition(createPosition(own)) === null ? own : standard;
}
