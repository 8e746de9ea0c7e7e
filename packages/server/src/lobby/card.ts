import type { RoomCard } from '@freehold/protocol';
import { changedOptions } from '@freehold/views';
import { boardOf, type RoomState } from '../room/state.ts';

/** A room as a list shows it. Every field is named here, so that no key can slip out. */
export function cardOf(room: RoomState, phase: RoomCard['phase']): RoomCard {
  const { rules, options } = room.setup;
  const board = boardOf(room.setup);
  // A list is not sent the board, so the rules of one that is not built in must be spelt out.
  const changed = changedOptions({
    rules,
    options,
    board: typeof room.setup.board === 'string' ? board : {},
  });
  return {
    room: room.id,
    phase,
    match: room.audience === 'match',
    locked: room.locked,
    rules,
    boardName: board.name,
    currency: board.currency,
    currencyAfter: board.currencyAfter,
    options: Object.fromEntries(changed.map((name) => [name, options[name]])),
    clock: room.settings.clock,
    minutes: room.minutes,
    seats: room.seats.map((occupant) => ({
      name: occupant?.name ?? null,
      piece: occupant?.piece ?? null,
      bot: occupant?.bot ?? null,
      program: occupant?.program ?? false,
      profile: occupant?.profile ?? null,
    })),
  };
}
