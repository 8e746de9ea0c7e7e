import { BOARDS, type Board, type Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { CHAT_LINES_KEPT, RoomError, type ChatLine, type RoomSettings } from '@freehold/protocol';
import { withStandingBid } from '@freehold/table';
import type { Row } from '../store/store.ts';
import type { RoomEvent, Seats, Setup } from './events.ts';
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

function applyEvent(room: RoomState, event: RoomEvent, at: number): void {
  const game = room.game as OnlineGame;
  switch (event.type) {
    case 'opened':
      room.setup = event.setup;
      break;
    case 'configured':
      if (room.game && event.settings.clock !== room.settings.clock) game.timing.decisionFrom = at;
      room.settings = event.settings;
      break;
    case 'seated':
      room.seats = event.seats;
      break;
    case 'hosted':
      room.host = event.seat;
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
    case 'length-set':
      room.minutes = event.minutes;
      break;
    case 'timed':
      game.timer = event.timer;
      break;
    case 'answered':
      room.receipts.add(event.receipt);
      break;
    case 'rematched':
      room.rematch = event.room;
  }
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
  if (seatOf(room, key) !== null) throw new RoomError('taken', 'That token holds a seat here already.');
}

/** The room's game; a refusal unless it is being played. */
export function gameInPlay({ game }: RoomState): OnlineGame {
  if (!game) throw new RoomError('not-now', t`The game has not started yet.`);
  if (game.state.result) throw new RoomError('not-now', t`The game is over.`);
  return game;
}
