import { pending, type Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { RoomError, type RoomAction, type SeenSeat } from '@freehold/protocol';
import { STALE_MESSAGE } from '@freehold/table';
import type { Limits } from '../limits.ts';
import { handBack, standIn } from './commands.ts';
import { hostingBy } from './duties.ts';
import { notice, type RoomEvent } from './events.ts';
import { holdLeft } from './game.ts';
import { checkAmongFriends, checkHost, decideHostAction, isHostAction } from './host-actions.ts';
import { startingMatch } from './match.ts';
import { holdersOf, isSanctioned } from './order.ts';
import { holdEnd, isConnected, isOverdue, isStoodIn, nextHost, type LiveRoom } from './presence.ts';
import { forfeiting } from './ranking.ts';
import { rekeying } from './seating.ts';
import { gameInPlay, heldSeat, nameIn, type RoomState } from './state.ts';

type Action<Name> = Extract<RoomAction, { action: Name }>;

/** An action, with the key or the room that the server made for it. */
export type PreparedAction =
  | Exclude<RoomAction, { action: 'reissue' | 'rematch' }>
  | (Action<'reissue'> & { readonly key: string })
  | (Action<'rematch'> & { readonly room: string });

/** What an action of the bearer of a key leads to. */
export function decideAction(
  live: LiveRoom,
  key: string | null,
  action: PreparedAction,
  limits: Limits,
): RoomEvent[] {
  const { room } = live;
  const isScreen = key !== null && key === room.screen;
  const seat = isScreen && (isHostAction(action) || action.action === 'reissue') ? null : heldSeat(room, key);
  if (action.action === 'fill' || (action.action === 'start' && room.audience === 'match'))
    return startingMatch(live, action.action === 'fill');
  if (seat !== null && isHostAction(action)) checkHost(room, seat);
  if ('seat' in action) checkSeat(room, action);
  checkRoomIsNotFull(room, seat, action, limits);
  if (isHostAction(action)) return decideHostAction(live, seat, action);
  if (action.action === 'reissue') return reissuing(live, seat, action.seat, action.key);
  const by = seat as Seat;
  switch (action.action) {
    case 'say':
      if (isSanctioned(room, 'muted', holdersOf(room.seats[by])))
        throw new RoomError('muted', t`The host has muted you.`);
      return [{ type: 'said', name: nameIn(room, by), text: action.text }];
    case 'leave':
      return leaving(live, by);
    case 'stand-in':
      return standingIn(live, by, action.seat);
    case 'return':
      gameInPlay(room);
      return handBack(room, by);
    case 'bid-up-to':
      return leavingBid(room, by, action);
    case 'hold':
      return holding(live, by);
    case 'release':
      return gameInPlay(room).hold?.seat === by ? [{ type: 'held', seat: null }] : [];
    case 'rematch':
      return room.rematch
        ? []
        : [{ type: 'rematched', room: action.room }, notice({ kind: 'rematch', name: nameIn(room, by) })];
  }
}

/** Seats move up when one is removed, so a place alone may no longer mean the seat that was seen. */
function checkSeat({ seats }: RoomState, { seat, name }: SeenSeat): void {
  const isThere = seat < seats.length;
  if (name !== undefined && (!isThere || name !== (seats[seat]?.name ?? null)))
    throw new RoomError('stale', t`The seats have just changed. Look again.`);
  if (!isThere) throw new RoomError('bad-request', t`There is no such seat.`);
}

/** What a game needs in order to start and to go on is never refused. */
function checkRoomIsNotFull(room: RoomState, by: Seat | null, action: PreparedAction, limits: Limits): void {
  const isNeeded =
    ['start', 'rematch'].includes(action.action) || (action.action === 'stand-in' && action.seat !== by);
  if (isNeeded || room.sequence - (room.game?.state.step ?? 0) < limits.asidesPerRoom) return;
  throw new RoomError(
    'too-many',
    t`This room holds all the chat and changes that it can. The game itself can go on.`,
  );
}

/** In the lobby the seat opens again. In a game a stand-in keeps it warm. */
function leaving(live: LiveRoom, by: Seat): RoomEvent[] {
  const { room } = live;
  const heir = by === room.host && room.audience !== 'match' ? nextHost(live) : null;
  const events = [
    notice({ kind: 'left', name: nameIn(room, by) }),
    ...(heir === null ? [] : hostingBy(room, heir)),
  ];
  if (!room.game) return [{ type: 'seated', seats: room.seats.with(by, null) }, ...events];
  return room.game.state.wait ? [...standingIn(live, by, by), ...events, ...forfeiting(room, [by])] : events;
}

function standingIn(live: LiveRoom, by: Seat, seat: Seat): RoomEvent[] {
  const { bot, bankrupt, name } = gameInPlay(live.room).state.players[seat];
  if (bot !== null || bankrupt) return [];
  if (seat === by) return standIn(seat, true);
  if (!isOverdue(live, seat))
    throw new RoomError(
      'not-now',
      t`A computer player can stand in once that player has been gone for a minute.`,
    );
  const told = notice({ kind: 'stand-in', name, by: nameIn(live.room, by) });
  return [...standIn(seat, isConnected(live, seat)), told];
}

function leavingBid(room: RoomState, by: Seat, { step, limit, square }: Action<'bid-up-to'>): RoomEvent[] {
  const { state, auctionStep } = gameInPlay(room);
  const auction = pending(state, 'auction');
  if (limit !== null && (!auction || step < auctionStep || step > state.step))
    throw new RoomError('stale', STALE_MESSAGE);
  if (limit !== null && !auction?.bidders.includes(by))
    throw new RoomError('not-now', t`You are out of this auction.`);
  return [{ type: 'bid-left', seat: by, limit, square: auction?.building ? square : undefined }];
}

function holding({ room, now }: LiveRoom, by: Seat): RoomEvent[] {
  const game = gameInPlay(room);
  const { state, hold } = game;
  if (hold && now < holdEnd(room)) {
    if (hold.seat === by) return [];
    throw new RoomError('not-now', t`The computer players are already waiting for someone else.`);
  }
  if (state.players[by].bankrupt) throw new RoomError('not-now', t`You are out of the game.`);
  if (holdLeft(game, by) <= 0) throw new RoomError('too-many', t`You have had your moment in this round.`);
  return [{ type: 'held', seat: by }];
}

/** The host may replace a link only while its holder is not playing, and everyone is told. */
function reissuing(live: LiveRoom, by: Seat | null, seat: Seat, key: string): RoomEvent[] {
  const { room } = live;
  if (seat === by) return rekeying(room, seat, { key });
  if (by !== null) checkHost(room, by);
  checkAmongFriends(room);
  const occupant = room.seats[seat];
  if (occupant?.bot !== null) throw new RoomError('not-now', t`No person has that seat.`);
  if (isConnected(live, seat) && !isOverdue(live, seat) && !isStoodIn(room, seat)) {
    throw new RoomError('not-now', t`That player is connected, so only they can replace their link.`);
  }
  // The host may give the link to anyone, and a profile can take its seat back without one.
  return [
    ...rekeying(room, seat, { key, profile: undefined }),
    notice(
      by === null
        ? { kind: 'new-link-by-screen', name: occupant.name }
        : { kind: 'new-link', name: occupant.name, by: nameIn(room, by) },
    ),
  ];
}
