import { ATLANTIC_CITY, BOARDS, type Seat } from '@freehold/engine';
import { asPhrase, say, sentences, t, type Phrase } from '@freehold/i18n';
import {
  describeBoardName,
  describeBot,
  describeClock,
  describeHouseRules,
  describeMinutes,
  describeNotice,
  formatMoney,
  linesAt,
  RULE_SET_CAPTIONS,
  type LogLine,
} from '@freehold/narration';
import type { ChatLine, RoomAction, RoomCard, RoomView } from '@freehold/protocol';
import type { RoomClient, RoomStatus } from '@freehold/table/remote';
import { formatChange } from './profile.ts';

/** The one thing about a room that a person most needs to know, and what they can do about it. */
export interface RoomAlert {
  readonly text: Phrase;
  /** One with no action only dismisses the alert. */
  readonly remedy?: { readonly label: string; readonly action?: RoomAction };
}

/** A line of chat in the reader's language, with the names in a notice marked. */
export function describeChatLine({ text, notice }: ChatLine, room: RoomView | null): Phrase {
  return (
    (notice &&
      describeNotice(
        notice,
        room?.seats.map(({ name }) => name),
      )) ??
    asPhrase(text)
  );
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
export function describeRoom({
  rules,
  options,
  boardName,
  currency,
  currencyAfter,
  clock,
  minutes,
}: RoomView | RoomCard): string[] {
  // A room tells only its board's name and money, so one that is not built in is spoken of in the standard names.
  const known = Object.values(BOARDS).find(({ name }) => name === boardName);
  const board = { ...(known ?? ATLANTIC_CITY), currency, currencyAfter };
  return [
    t`${RULE_SET_CAPTIONS[rules].label} rules`,
    describeBoardName(boardName),
    ...describeHouseRules({ rules, options, board }),
    ...(minutes ? [t`${describeMinutes(minutes)} to play`] : []),
    clock === null ? describeClock(null) : t`${describeClock(clock)} a decision`,
  ];
}

/** What there is to say of a seat beside its name, such as "you", "host" and "away". */
export function seatTags(room: RoomView, seat: Seat): string[] {
  const { name, bot, connected, stoodIn, program, muted, mark } = room.seats[seat];
  if (name === null) return [];
  if (bot !== null) return [t`computer, ${describeBot(bot)}`, ...handicapTags(room, seat)];
  return [
    seat === room.you && t`you`,
    seat === room.host && !room.match && t`host`,
    program === true && t`program`,
    muted === true && t`muted`,
    !connected && (mark === null ? t`removed` : t`away`),
    stoodIn && t`stand-in`,
    ...handicapTags(room, seat),
  ].filter((tag) => tag !== false);
}

/** "starts with $2,000", for a seat of a lobby that has a sum of its own. */
export function handicapTags(room: RoomView, seat: Seat): string[] {
  const { cash } = room.seats[seat];
  const board = { ...BOARDS.london, currency: room.currency, currencyAfter: room.currencyAfter };
  return room.phase === 'lobby' && typeof cash === 'number'
    ? [t`starts with ${formatMoney({ board }, cash)}`]
    : [];
}

/** The name in a seat, marked as a player's. */
export function occupant(seats: RoomView['seats'], seat: Seat): Phrase {
  return [{ kind: 'player', text: seats[seat].name ?? '', seat }];
}

/** What the published hash of a game's seed proves, and what it does not. */
export const FAIR_DICE = t`Every roll and card follows from a secret seed. Its SHA-256 hash is published when the game starts, and the seed when it ends. That proves that the dice were fixed before play began. It does not prove that nobody looked: whoever runs the server could.`;

/** What to tell a person above the table, if anything. */
export function alertOf({ connection, link, room, table, rated }: RoomStatus): RoomAlert | null {
  if (connection !== 'live' || !room || room.phase === 'lobby') return null;
  if (room.removed) return { text: say`The host has removed you from this room.` };
  const rating = rated && say`Your rating is now ${String(rated.rating)} (${formatChange(rated.change)}).`;
  if (room.phase === 'over') {
    const text = sentences(rating, room.rematch !== null && say`A rematch is waiting.`);
    return text.length > 0 ? { text } : null;
  }
  const { you, seats, heldBy, paused } = room;
  if (you === null && link.token && room.screen !== 'yours' && !room.muted) {
    return {
      text: room.strangers
        ? say`Your link no longer holds a seat, so you are watching.`
        : say`Your link no longer holds a seat, so you are watching. The host can make you a new one.`,
      remedy: { label: t`Dismiss` },
    };
  }
  if (you !== null && seats[you].stoodIn && !table?.view().state.players[you].bankrupt) {
    return {
      text: sentences(
        say`A computer player is standing in for you.`,
        isAtStake(room) && say`Unless you come back soon, you are rated last.`,
        rating,
      ),
      remedy: { label: t`I am back`, action: { action: 'return' } },
    };
  }
  if (rating) return { text: sentences(rating, say`You can play on, or leave.`) };
  if (paused) return { text: say`The game is paused until a player is back.` };
  const seat = table?.view().state.wait?.seat ?? -1;
  const awaited = seats[seat];
  const named = (one: Seat): Phrase => occupant(seats, one);
  if (awaited?.overdue && you !== null && seat !== you) {
    return {
      text: awaited.connected
        ? say`${named(seat)} has been quiet for a while.`
        : say`${named(seat)} has been gone for over a minute.`,
      remedy: { label: t`Let the computer stand in`, action: { action: 'stand-in', seat } },
    };
  }
  if (awaited && awaited.bot === null && !awaited.connected && !awaited.stoodIn) {
    return { text: say`${named(seat)} is away. After a minute, a computer player can stand in.` };
  }
  return heldBy !== null && heldBy !== you ? { text: say`${named(heldBy)} has asked for a moment.` } : null;
}

function isAtStake({ match, ranked, seats, you }: RoomView): boolean {
  const profiles = seats.filter(({ profile }) => profile);
  return Boolean(match) && !ranked && profiles.length > 1 && profiles.includes(seats[you ?? -1]);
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
