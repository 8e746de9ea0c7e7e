import type { RoomView, SeatView } from '@freehold/protocol';
import { holdLeft } from './game.ts';
import { gatheredAt } from './match.ts';
import { holdersOf, isSanctioned, sanctioned } from './order.ts';
import { holdEnd, isConnected, isOverdue, isStoodIn, type LiveRoom } from './presence.ts';
import { markOfKey } from './secrets.ts';
import { boardOf, isInsider, isListed, phaseOf, seatOf } from './state.ts';

type OwnView = Pick<RoomView, 'you' | 'mayHold' | 'standingBid' | 'rematch' | 'screen' | 'removed' | 'muted'>;

/** What anyone may know of a room. Every field is named here, so that no key or seed can slip out. */
export function sharedViewOf(live: LiveRoom, chatOff: boolean): Omit<RoomView, keyof OwnView> {
  const { room, attendance, now } = live;
  const { id, setup, settings, game, host } = room;
  const phase = phaseOf(room);
  const seats = room.seats.map((occupant, seat): SeatView => ({
    name: occupant?.name ?? null,
    piece: occupant?.piece ?? null,
    bot: occupant?.bot ?? null,
    mark: occupant?.key ? markOfKey(occupant.key) : null,
    connected: isConnected(live, seat),
    overdue: isOverdue(live, seat),
    stoodIn: isStoodIn(room, seat),
    cash: occupant?.cash ?? null,
    profile: occupant?.profile ?? null,
    program: occupant?.program ?? false,
    muted: isSanctioned(room, 'muted', holdersOf(occupant)),
  }));
  const match = game ? 'started' : now < gatheredAt(room) ? 'gathering' : 'may-start';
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
    heldBy: holderOf(live),
    listed: isListed(room),
    strangers: room.audience !== 'friends',
    match: room.audience === 'match' ? match : null,
    ranked: Boolean(game?.ranked),
    locked: room.locked,
    keepsOut: sanctioned(room, 'removed').length > 0,
    chatOff,
  };
}

/** What the holder of a key is told besides. */
export function ownViewOf(live: LiveRoom, key: string | null): OwnView {
  const { room } = live;
  const { game } = room;
  const you = seatOf(room, key);
  const heldBy = holderOf(live);
  return {
    you,
    mayHold: game !== null && you !== null && (heldBy === null ? holdLeft(game, you) > 0 : heldBy === you),
    standingBid: game?.standingBids.find(({ seat }) => seat === you) ?? null,
    rematch: isInsider(room, key) ? room.rematch : null,
    screen: room.screen === null ? null : room.screen === key ? 'yours' : 'another',
    removed: isSanctioned(room, 'removed', [key]),
    muted: isSanctioned(room, 'muted', [key]),
  };
}

function holderOf({ room, now }: LiveRoom): RoomView['heldBy'] {
  return room.game?.hold && now < holdEnd(room) ? room.game.hold.seat : null;
}
