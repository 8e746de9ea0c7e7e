import {
  advanceTimer,
  isTimeUp,
  nextLookAt,
  resetTimer,
  timerFound,
  type Timer,
  type TimerChange,
} from '@freehold/table';
import { noted } from './commands.ts';
import { notice, type Duty, type RoomEvent } from './events.ts';
import type { LiveRoom } from './presence.ts';
import { gameInPlay } from './state.ts';

/** The timer of a room's game. One that no process has kept going stands where it was last stored. */
export function timerOf({ room: { game }, now }: LiveRoom): Timer | null {
  return game?.timer && game.state.wait ? timerFound(game.timer, now) : null;
}

/** Gives a lobby's game a length, or a game in play so many minutes from now. */
export function settingLength({ room, attendance, now }: LiveRoom, minutes: number | null): RoomEvent[] {
  if (!room.game) return [{ type: 'length-set', minutes }];
  const { timer } = gameInPlay(room);
  if (timer === null && minutes === null) return [];
  const since = attendance.activeSince === null ? null : now;
  return [...eventsOf(resetTimer(timer, minutes, since)), notice({ kind: 'timer', minutes })];
}

/** Counts the time that has passed, and leaves the timer running or not. */
export function countingTime(live: LiveRoom, runs: boolean): RoomEvent[] {
  const { game } = live.room;
  const timer = timerOf(live);
  if (!timer || !game || (timer.since === null && !runs)) return [];
  return eventsOf(advanceTimer(timer, game.state, live.now, runs));
}

/** What a room must next do for its timer: start it, stop it, store it as it runs, or call the last round. */
export function timerDuty(live: LiveRoom): Duty | null {
  const { activeSince, pausedAt } = live.attendance;
  const timer = timerOf(live);
  if (!timer || isTimeUp(timer)) return null;
  if (activeSince !== null)
    return { at: timer.since === null ? 0 : nextLookAt(timer), events: () => countingTime(live, true) };
  // A process that has not seen the players go may only have yet to hear of them from another.
  const sawThemGo = timer.since !== null && pausedAt !== null && pausedAt >= timer.since;
  return sawThemGo ? { at: 0, events: () => countingTime(live, false) } : null;
}

function eventsOf({ timer, note }: TimerChange): RoomEvent[] {
  return [{ type: 'timed', timer }, ...(note ? [noted(note)] : [])];
}
