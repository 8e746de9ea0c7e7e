import { BOARDS, RULE_SETS, type Seat } from '@freehold/engine';
import {
  describeBoardName,
  describeHouseRules,
  list,
  RULE_SET_CAPTIONS,
  say,
  textOf,
} from '@freehold/narration';
import { linesAt, type LogLine } from '../views/log.ts';
import type { RoomAction, RoomView, SeatView } from './protocol.ts';
import type { RoomClient, RoomStatus } from './room-client.ts';

/** The one thing about a room that a person most needs to know, and what they can do about it. */
export interface RoomAlert {
  readonly text: string;
  /** One with no action only dismisses the alert. */
  readonly remedy?: { readonly label: string; readonly action?: RoomAction };
}

/** A clock, as a choice. */
export function describeClock(seconds: number | null): string {
  return seconds === null ? 'No clock' : seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** How often a running clock is looked at, in milliseconds. */
export const CLOCK_TICK_MS = 250;

/** With this many seconds left, or fewer, a clock looks urgent. */
export const HURRY_SECONDS = 10;

/** The whole seconds that a clock shows. */
export function secondsLeft({ at }: { readonly at: number }, now: number): number {
  return Math.max(Math.ceil((at - now) / 1000), 0);
}

/** The game that a room plays, in a few words for each thing. */
export function describeRoom({ rules, options, boardName, currency, clock }: RoomView): string[] {
  const board = { ...BOARDS.london, currency };
  return [
    `${RULE_SET_CAPTIONS[rules].label} rules`,
    describeBoardName(boardName),
    ...describeHouseRules({ rules, options, board }),
    clock === null ? describeClock(null) : `${describeClock(clock)} a decision`,
  ];
}

/** What there is to say of a seat beside its name, such as "you", "host" and "away". */
export function seatTags(room: RoomView, seat: Seat): string[] {
  const { name, bot, connected, stoodIn } = room.seats[seat];
  if (name === null) return [];
  if (bot !== null) return [`computer, ${bot}`];
  const tags = { you: seat === room.you, host: seat === room.host, away: !connected, 'stand-in': stoodIn };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? tag : []));
}

/** What a lobby is called: "Your table", or after its host. */
export function lobbyTitle({ seats, host, you }: RoomView): string {
  const name = seats[host]?.name;
  return you === host ? 'Your table' : name ? `${name}'s table` : 'An empty table';
}

/** What a lobby is waiting for. */
export function describeLobby({ seats, host, you }: RoomView): string {
  const open = seats.filter(({ name }) => name === null).length;
  if (you !== host) return `Waiting for ${seats[host]?.name ?? 'the host'} to start the game.`;
  const away = seats.flatMap(({ name, bot, connected }) =>
    name && !bot && !connected ? [say`${name}`] : [],
  );
  const news = [
    away.length > 0 && `${textOf(list(away))} ${away.length === 1 ? 'is' : 'are'} away. Send them the link.`,
    open > 0 &&
      `${open === 1 ? '1 seat is' : `${open} seats are`} open. Empty seats are dropped when you start.`,
  ];
  return news.filter(Boolean).join(' ') || 'Everyone is here.';
}

/** Why a lobby cannot start yet; `null` if it can. */
export function obstacleToStart({
  rules,
  seats,
}: Pick<RoomView, 'rules'> & { seats: readonly Pick<SeatView, 'name'>[] }): string | null {
  const { minPlayers } = RULE_SETS[rules];
  if (seats.filter(({ name }) => name !== null).length >= minPlayers) return null;
  return `The game needs ${minPlayers} players. Wait for a friend, or seat a computer player.`;
}

/** What the published hash of a game's seed proves, and what it does not. */
export const FAIR_DICE =
  'Every roll and card follows from a secret seed. Its SHA-256 hash is published when the game starts, and the seed ' +
  'when it ends. That proves that the dice were fixed before play began. It does not prove that nobody looked: ' +
  'whoever runs the server could.';

/** What to tell a person above the table, if anything. */
export function alertOf({ connection, link, room, table }: RoomStatus): RoomAlert | null {
  if (connection !== 'live' || !room || room.phase === 'lobby') return null;
  if (room.phase === 'over') return room.rematch ? { text: 'A rematch is waiting.' } : null;
  const { you, seats, heldBy, paused } = room;
  if (you === null && link.token) {
    return {
      text: 'Your link no longer holds a seat, so you are watching. The host can make you a new one.',
      remedy: { label: 'Dismiss' },
    };
  }
  if (you !== null && seats[you].stoodIn && !table?.view().state.players[you].bankrupt) {
    return {
      text: 'A computer player is standing in for you.',
      remedy: { label: 'I am back', action: { action: 'return' } },
    };
  }
  if (paused) return { text: 'The game is paused until a player is back.' };
  const seat = table?.view().state.wait?.seat ?? -1;
  const awaited = seats[seat];
  if (awaited?.overdue && you !== null && seat !== you) {
    return {
      text: `${awaited.name} has been ${awaited.connected ? 'quiet for a while' : 'gone for over a minute'}.`,
      remedy: { label: 'Let the computer stand in', action: { action: 'stand-in', seat } },
    };
  }
  if (awaited && awaited.bot === null && !awaited.connected && !awaited.stoodIn) {
    return { text: `${awaited.name} is away. After a minute, a computer player can stand in.` };
  }
  return heldBy !== null && heldBy !== you ? { text: `${seats[heldBy].name} has asked for a moment.` } : null;
}

/** Does what an alert offers. */
export function takeRemedy(client: RoomClient, { remedy }: RoomAlert): void {
  if (remedy?.action) void client.ask(remedy.action);
  else client.forgetLostSeat();
}

/** The lines of the log that were made while the connection was down. */
export function missedLines({ missed, table }: RoomStatus): LogLine[] {
  if (!missed || !table) return [];
  const { record } = table.view();
  const places = Array.from({ length: missed.to - missed.from }, (_, offset) => missed.from + offset);
  return places.flatMap((place) => linesAt(record, place, { quickAuctions: true }));
}
