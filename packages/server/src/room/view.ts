import type { RoomView, SeatView } from '@freehold/protocol';
import { holdLeft } from './game.ts';
import { holdEnd, isConnected, isOverdue, isStoodIn, type LiveRoom } from './presence.ts';
import { markOfKey } from './secrets.ts';
import { boardOf, seatOf } from './state.ts';

/** What the holder of a key may know of a room. Every field is named here, so that no key or seed can slip out. */
export function viewOf(live: LiveRoom, key: string | null): RoomView {
  const { room, attendance, now } = live;
  const { id, setup, settings, game, host, rematch } = room;
  const you = seatOf(room, key);
  const phase = game ? (game.state.result ? 'over' : 'playing') : 'lobby';
  const heldBy = game?.hold && now < holdEnd(room) ? game.hold.seat : null;
  const seats = room.seats.map((occupant, seat): SeatView => ({
    name: occupant?.name ?? null,
    piece: occupant?.piece ?? null,
    bot: occupant?.bot ?? null,
    mark: occupant?.key ? markOfKey(occupant.key) : null,
    connected: isConnected(live, seat),
    overdue: isOverdue(live, seat),
    stoodIn: isStoodIn(room, seat),
    cash: occupant?.cash ?? null,
  }));
  return {
    id,
    phase,
    rules: setup.rules,
    boardName: boardOf(setup).name,
    currency: boardOf(setup).currency,
    currencyAfter: boardOf(setup).currencyAfter,
    options: setup.options,
    minutes: room.minutes,
    clock: settings.clock,
    speed: settings.speed,
    seats,
    host,
    watchers: attendance.watchers(),
    paused: phase === 'playing' && attendance.activeSince === null,
    heldBy,
    rematch,
    you,
    mayHold: game !== null && you !== null && (heldBy === null ? holdLeft(game, you) > 0 : heldBy === you),
    standingBid: game?.standingBids.find(({ seat }) => seat === you) ?? null,
  };
}
