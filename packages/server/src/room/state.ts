import { BOARDS, type Board, type Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import {
  CHAT_LINES_KEPT,
  RoomError,
  type ChatLine,
  type RoomSettings,
  type RoomView,
} from '@freehold/protocol';
import { withStandingBid } from '@freehold/table';
import type { Row } from '../store/tables.ts';
import type { Audience, RoomEvent, Sanction, Seats, Setup } from './events.ts';
import { addEntry, commandKey, openGame, setHold, type OnlineGame } from './game.ts';

/** All that is stored of a room, folded. Only rows change it. */
export interface RoomState {
  readonly id: string;
  /** How many rows have been folded; 0 for a room that does not exist. */
  sequence: number;
  /** The length of those rows, and some for the room itself. Its memory grows with this. */
  weight: number;
  setup: Setup;
  settings: RoomSettings;
  /** The length that the game starts with. */
  minutes: number | null;
  seats: Seats;
  host: Seat;
  audience: Audience;
  /** The key of the screen that opened the room, if one did. */
  screen: string | null;
  locked: boolean;
  closed: boolean;
  /** By the key of a token, or the id of a profile. */
  sanctions: Readonly<Record<string, Sanction | null>>;
  /** Since when some person has had a seat. */
  occupiedSince: number | null;
  /** When the seats last changed. */
  seatedAt: number;
  readonly chat: ChatLine[];
  /** `null` in the lobby. */
  game: OnlineGame | null;
  rematch: string | null;
  readonly receipts: Set<string>;
}

/** A room before its first row. */
export function emptyRoom(id: string): RoomState {
  return {
    id,
    sequence: 0,
    weight: 2000,
    setup: { rules: 'classic', board: 'atlantic-city', options: {} },
    settings: { clock: null, speed: 'normal' },
    minutes: null,
    seats: [],
    host: 0,
    audience: 'friends',
    screen: null,
    locked: false,
    closed: false,
    sanctions: {},
    occupiedSince: null,
    seatedAt: 0,
    chat: [],
    game: null,
    rematch: null,
    receipts: new Set(),
  };
}

/** Folds the next row into a room. It decides nothing. */
export function applyRow(room: RoomState, { sequence, at, body }: Row): void {
  for (const event of JSON.parse(body) as RoomEvent[]) applyEvent(room, event, at);
  room.sequence = sequence;
  room.weight += body.length;
}

/** A room's seats and settings as some events would leave them. Its game and its chat stay as they are. */
export function arrangedBy(room: RoomState, events: readonly RoomEvent[], at: number): RoomState {
  return Object.assign({ ...room }, ...events.map((event) => arrangementIn(room, event, at)));
}

function arrangementIn(room: RoomState, event: RoomEvent, at: number): Partial<RoomState> | undefined {
  switch (event.type) {
    case 'opened':
      return { setup: event.setup };
    case 'opened-to':
      return { audience: event.audience };
    case 'screened':
      return { screen: event.key };
    case 'configured':
      return { settings: event.settings };
    case 'length-set':
      return { minutes: event.minutes };
    case 'seated': {
      const isOccupied = event.seats.some((occupant) => occupant?.key);
      return {
        seats: event.seats,
        seatedAt: at,
        occupiedSince: isOccupied ? (room.occupiedSince ?? at) : null,
      };
    }
    case 'hosted':
      return { host: event.seat };
    case 'locked':
      return { locked: event.locked };
    case 'sanctioned': {
      const added = Object.fromEntries(event.holders.map((holder) => [holder, event.sanction]));
      return { sanctions: { ...room.sanctions, ...added } };
    }
    case 'rematched':
      return { rematch: event.room };
    case 'closed':
      return { closed: true };
  }
}

function applyEvent(room: RoomState, event: RoomEvent, at: number): void {
  const game = room.game as OnlineGame;
  switch (event.type) {
    case 'configured':
      if (room.game && event.settings.clock !== room.settings.clock) game.timing.decisionFrom = at;
      break;
    case 'said':
      room.chat.push({
        line: (room.chat.at(-1)?.line ?? 0) + 1,
        name: event.name,
        text: event.text,
        notice: event.notice,
      });
      if (room.chat.length > CHAT_LINES_KEPT) room.chat.shift();
      break;
    case 'started':
      room.game = openGame(event.header, event.seed, at);
      break;
    case 'played':
      addEntry(game, event.step, at);
      if (event.id !== null)
        game.stepsByCommand.set(commandKey(event.step.command.seat, event.id), event.step.step);
      break;
    case 'noted':
      addEntry(game, event.note, at);
      break;
    case 'stepped-away':
      game.steppedAway.add(event.seat);
      break;
    case 'bid-left':
      game.standingBids = withStandingBid(game.standingBids, event.seat, event.limit, event.square);
      break;
    case 'held':
      setHold(game, event.seat, at);
      break;
    case 'timed':
      game.timer = event.timer;
      break;
    case 'forfeited':
      game.forfeits.push(event.seats);
      break;
    case 'ranked':
      game.ranked = { places: event.places, at };
      break;
    case 'answered':
      room.receipts.add(event.receipt);
  }
  Object.assign(room, arrangementIn(room, event, at));
}

/** Whether a room shows in the lobby until its game is over. */
export function isListed({ audience }: RoomState): boolean {
  return audience === 'listed' || audience === 'match';
}

/** Whether a room's game has yet to start, is being played or is over. */
export function phaseOf({ game }: RoomState): RoomView['phase'] {
  return game ? (game.state.result ? 'over' : 'playing') : 'lobby';
}

/** Whether the bearer of a key is told a room's chat and its rematch. Among strangers, only the seats are. */
export function isInsider(room: RoomState, key: string | null): boolean {
  return room.audience === 'friends' || seatOf(room, key) !== null;
}

/** Refuses a room that the operator has closed or pruned. */
export function checkOpen({ closed }: RoomState): void {
  if (closed) throw new RoomError('not-found', t`Whoever runs this server has closed the room.`);
}

/** Refuses a room whose game has started. */
export function checkNotStarted({ game }: RoomState): void {
  if (game) throw new RoomError('not-now', t`The game has already started.`);
}

/** The name in a seat that is not open. */
export function nameIn({ seats }: RoomState, seat: Seat): string {
  return seats[seat]?.name ?? '';
}

/** The board that a room was opened with. */
export function boardOf({ board }: Setup): Board {
  return typeof board === 'string' ? BOARDS[board] : board;
}

/** The seat that a key holds, if any. */
export function seatOf({ seats }: RoomState, key: string | null): Seat | null {
  const seat = key === null ? -1 : seats.findIndex((occupant) => occupant?.key === key);
  return seat < 0 ? null : seat;
}

/** The seat that a key holds; a refusal if it holds none. */
export function heldSeat(room: RoomState, key: string | null): Seat {
  const seat = seatOf(room, key);
  if (seat === null)
    throw new RoomError('no-seat', t`You hold no seat here. The host can give you a new seat link.`);
  return seat;
}

/** Refuses a client's own token if it holds a seat already. */
export function checkKeyIsFree(room: RoomState, key: string): void {
  if (seatOf(room, key) !== null || key === room.screen)
    throw new RoomError('taken', 'That token holds a seat here already.');
}

/** The room's game; a refusal unless it is being played. */
export function gameInPlay({ game }: RoomState): OnlineGame {
  if (!game) throw new RoomError('not-now', t`The game has not started yet.`);
  if (game.state.result) throw new RoomError('not-now', t`The game is over.`);
  return game;
}
