import type { Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import { standIn } from './commands.ts';
import { notice, type Occupant, type RoomEvent, type Sanction } from './events.ts';
import type { RoomState } from './state.ts';

type Holder = string | null | undefined;

/** What someone in a seat is known by: the key of their token, and their profile. */
export function holdersOf(occupant: Occupant | null): string[] {
  return [occupant?.key, occupant?.profile].filter((holder) => typeof holder === 'string');
}

/** Whether the host holds something against any of some keys and profiles. */
export function isSanctioned(
  { sanctions }: RoomState,
  sanction: Sanction,
  holders: readonly Holder[],
): boolean {
  return holders.some((holder) => holder && sanctions[holder] === sanction);
}

/** Keeps someone muted who goes on with a new token. */
export function stayingMuted(room: RoomState, holders: readonly Holder[], key: string): RoomEvent[] {
  return isSanctioned(room, 'muted', holders)
    ? [{ type: 'sanctioned', holders: [key], sanction: 'muted' }]
    : [];
}

/** Has the room refuse whoever is in a seat from now on, if that is a person. */
export function barring(occupant: Occupant | null): RoomEvent[] {
  if (!occupant?.key) return [];
  return [
    { type: 'sanctioned', holders: holdersOf(occupant), sanction: 'removed' },
    notice({ kind: 'removed', name: occupant.name }),
  ];
}

/** The keys and profiles against which the host holds something. */
export function sanctioned({ sanctions }: RoomState, sanction: Sanction): string[] {
  return Object.keys(sanctions).filter((holder) => sanctions[holder] === sanction);
}

/** Lets everyone who has been removed take a seat again. */
export function readmitting(room: RoomState): RoomEvent[] {
  const holders = sanctioned(room, 'removed');
  return holders.length > 0 ? [{ type: 'sanctioned', holders, sanction: null }] : [];
}

/** Keeps everyone else from taking a seat, or lets them again. */
export function locking(room: RoomState, locked: boolean): RoomEvent[] {
  if (locked === room.locked) return [];
  return [{ type: 'locked', locked }, notice({ kind: locked ? 'locked' : 'unlocked' })];
}

/** Stops a person's chat, or lets it go on. */
export function muting(room: RoomState, seat: Seat, muted: boolean): RoomEvent[] {
  const occupant = personIn(room, seat);
  const holders = holdersOf(occupant);
  if (muted === isSanctioned(room, 'muted', holders)) return [];
  return [
    { type: 'sanctioned', holders, sanction: muted ? 'muted' : null },
    notice({ kind: muted ? 'muted' : 'unmuted', name: occupant.name }),
  ];
}

/** Sends a person away. Before the game their seat opens again, and in it a stand-in plays on for them. */
export function removingPlayer(room: RoomState, seat: Seat): RoomEvent[] {
  const occupant = personIn(room, seat);
  const state = room.game?.state;
  const left = state ? { ...occupant, key: null, profile: undefined, program: undefined } : null;
  const isPlaying = state?.wait && !state.players[seat].bankrupt;
  return [
    { type: 'seated', seats: room.seats.with(seat, left) },
    ...(isPlaying ? standIn(seat, true) : []),
    ...barring(occupant),
  ];
}

function personIn({ seats }: RoomState, seat: Seat): Occupant {
  const occupant = seats[seat];
  if (!occupant?.key) throw new RoomError('not-now', t`No person has that seat.`);
  return occupant;
}
