import { foldRecord, isStep, type Entry, type GameRecord, type Seat } from '@freehold/engine';
import { standingsOf } from '@freehold/views';
import { entriesSince, type OnlineGame } from '../room/game.ts';
import type { RoomState } from '../room/state.ts';

/** How the profiles in a finished game did. */
export interface Result {
  readonly room: string;
  /** When it ended. */
  readonly at: number;
  /** By profile, from 1. Guests and computer players take places too. */
  readonly places: ReadonlyMap<string, number>;
}

/** The result of a room's game, which is over once some `last` entries are added. Whoever left comes last. */
export function resultOf({ id, seats, game }: RoomState, last: readonly Entry[], at: number): Result {
  const { header } = game as OnlineGame;
  const record = { header, entries: [...entriesSince(game as OnlineGame, 0), ...last] };
  const left = leaversIn(record);
  const stayed = standingsOf(record, foldRecord(record)).filter(({ seat }) => !left.has(seat));
  const placeOf = (seat: Seat): number => {
    const own = stayed.find((standing) => standing.seat === seat);
    return own ? 1 + stayed.filter(({ place }) => place < own.place).length : seats.length;
  };
  const places = seats.flatMap((one, seat) => (one?.profile ? [[one.profile, placeOf(seat)] as const] : []));
  return { room: id, at, places: new Map(places) };
}

/** The seats that a stand-in had when they went bankrupt, or when the game ended. */
function leaversIn({ entries }: GameRecord): Set<Seat> {
  const [left, out] = [new Set<Seat>(), new Set<Seat>()];
  for (const entry of entries) {
    if (isStep(entry)) {
      for (const fact of entry.facts) if (fact.type === 'went-bankrupt') out.add(fact.seat);
    } else if (entry.note === 'seat-changed' && !out.has(entry.seat)) {
      if (entry.bot === null) left.delete(entry.seat);
      else left.add(entry.seat);
    }
  }
  return left;
}
