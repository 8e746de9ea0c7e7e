import { isOpenToAll, pending, type Command, type Seat } from '@freehold/engine';
import type { Speed } from '@freehold/protocol';
import {
  automaticCommand,
  EXACT_SETTINGS,
  factDuration,
  isAutomatic,
  isAutomaticAuction,
  isOnlyBidding,
  thinkingSeed,
  type Question,
} from '@freehold/table';
import { PATIENCE, type Limits } from '../limits.ts';
import { playCommand, standIn } from './commands.ts';
import { notice, type Duty, type RoomEvent } from './events.ts';
import type { OnlineGame } from './game.ts';
import { matchDuty } from './match.ts';
import {
  decisionStart,
  holdEnd,
  isAbsent,
  isConnected,
  isStoodIn,
  nextHost,
  type LiveRoom,
} from './presence.ts';
import { forfeitDuty } from './ranking.ts';
import { idleSeatDuty } from './seating.ts';
import type { RoomState } from './state.ts';
import { timerDuty } from './timer.ts';

/** When the clock runs out, and for whom. */
export interface Deadline {
  readonly seat: Seat;
  readonly at: number;
}

/** The pause before a computer player rolls or ends its turn, in which people can build or ask for longer. */
const MOMENT_MS: Readonly<Record<Speed, number>> = { slow: 900, normal: 450, fast: 150, instant: 0 };

/** The events that make someone the host. */
export function hostingBy({ seats }: RoomState, seat: Seat): RoomEvent[] {
  return [{ type: 'hosted', seat }, notice({ kind: 'hosting', name: seats[seat]?.name ?? '' })];
}

/** The running clock, if there is one. */
export function deadlineOf(live: LiveRoom): Deadline | null {
  const { game, settings } = live.room;
  const start = decisionStart(live);
  const seat = game?.state.wait?.seat;
  if (
    settings.clock === null ||
    start === null ||
    seat === undefined ||
    isAutomatic(game as OnlineGame, seat)
  ) {
    return null;
  }
  return { seat, at: start + settings.clock * 1000 };
}

/** The next thing that a room must do if nobody does anything. */
export function nextDuty(live: LiveRoom, limits: Limits): Duty | null {
  const { room, attendance } = live;
  const lacksHost = room.audience !== 'match' && (isAbsent(live, room.host) || !room.seats[room.host]?.key);
  const heir = lacksHost ? nextHost(live) : null;
  if (heir !== null) return { at: 0, events: () => hostingBy(room, heir) };

  const { game } = room;
  if (!game) return matchDuty(live) ?? idleSeatDuty(live);
  const duties = [timerDuty(live), forfeitDuty(live)].filter((duty) => duty !== null);
  const first = (): Duty | null => duties.sort((a, b) => a.at - b.at)[0] ?? null;
  if (!game.state.wait || attendance.activeSince === null) return first();
  if (game.state.step >= 2 * limits.stepsPerGame) return null;
  const { seat } = game.state.wait;
  const playing = (command: Command): RoomEvent[] => playCommand(game, command, null, limits);

  const deadline = deadlineOf(live);
  if (deadline) {
    const told = notice({ kind: 'out-of-time', name: game.state.players[seat].name });
    duties.push({ at: deadline.at, events: () => [...standIn(seat, isConnected(live, seat)), told] });
  }
  if (isAutomatic(game, seat)) {
    duties.push({
      at: automaticMoveTime(room, game),
      events(ask) {
        const command = automaticCommand(game, EXACT_SETTINGS) ?? ask(questionIn(room, game));
        return command ? playing(command) : [];
      },
    });
  }
  const offer = pending(game.state, 'offer');
  const { interrupted } = game.timing;
  if (
    offer &&
    interrupted?.outOfTurn &&
    offer.to !== game.state.turn.seat &&
    offer.from !== game.state.turn.seat
  ) {
    const at = Math.max(interrupted.at, attendance.activeSince) + PATIENCE.haggling;
    duties.push({
      at,
      events: () => [...playing({ type: 'withdraw', seat: offer.from }), notice({ kind: 'offer-lapsed' })],
    });
  }
  return first();
}

function automaticMoveTime(room: RoomState, game: OnlineGame): number {
  const { speed } = room.settings;
  const { facts, from } = game.timing.shown;
  if (isAutomaticAuction(game) && isOnlyBidding(facts)) return from;
  const shownUntil = facts.reduce((until, fact) => until + factDuration(fact, speed), from);
  return isOpenToAll(game.state.wait) ? Math.max(shownUntil + MOMENT_MS[speed], holdEnd(room)) : shownUntil;
}

function questionIn(room: RoomState, { state, luck }: OnlineGame): Question {
  const seat = state.wait?.seat as Seat;
  const bot = state.players[seat].bot as string;
  return { bot, state, seed: thinkingSeed(luck), muted: [], standsIn: isStoodIn(room, seat) };
}
