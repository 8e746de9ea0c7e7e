import type { Seat } from '@freehold/engine';
import { PATIENCE } from '../limits.ts';
import type { Attendance } from './attendance.ts';
import type { RoomState } from './state.ts';

/** A room at one moment: what is stored, who is connected, and the time. */
export interface LiveRoom {
  readonly room: RoomState;
  readonly attendance: Attendance;
  readonly now: number;
}

/** Whether a person holds a seat and is connected. */
export function isConnected({ room, attendance, now }: LiveRoom, seat: Seat): boolean {
  const key = room.seats[seat]?.key;
  return Boolean(key) && attendance.goneSince(key as string, now) === null;
}

/** Whether a person holds a seat and has been gone for a minute. */
export function isAbsent({ room, attendance, now }: LiveRoom, seat: Seat): boolean {
  const key = room.seats[seat]?.key;
  const since = key ? attendance.goneSince(key, now) : null;
  return since !== null && now >= since + PATIENCE.absence;
}

/** Whether a computer player is playing a person's seat. */
export function isStoodIn({ seats, game }: RoomState, seat: Seat): boolean {
  return seats[seat]?.bot === null && Boolean(game?.state.players[seat].bot);
}

/** When the open decision began to count; `null` while the game is paused or not being played. */
export function decisionStart({ room: { game }, attendance: { activeSince } }: LiveRoom): number | null {
  return game?.state.wait && activeSince !== null ? Math.max(game.timing.decisionFrom, activeSince) : null;
}

/** Whether the others may ask for a stand-in: the person has gone, or has left their decision open for minutes. */
export function isOverdue(live: LiveRoom, seat: Seat): boolean {
  const state = live.room.game?.state;
  if (!state?.wait || state.players[seat].bot !== null || state.players[seat].bankrupt) return false;
  const start = state.wait.seat === seat ? decisionStart(live) : null;
  return isAbsent(live, seat) || (start !== null && live.now >= start + PATIENCE.silence);
}

/** Whether some player is there. An open tab counts for only a minute once a stand-in has taken its seat. */
export function isAttended(live: LiveRoom): boolean {
  const { room, now } = live;
  return room.seats.some(
    (_, seat) =>
      isConnected(live, seat) &&
      (!isStoodIn(room, seat) ||
        room.game?.state.players[seat].bankrupt ||
        now < (room.game?.stoodInAt[seat] ?? 0) + PATIENCE.absence),
  );
}

/** The connected person who would take over from the host, if there is one. */
export function nextHost(live: LiveRoom): Seat | null {
  const { seats, host } = live.room;
  return [...seats.keys()].find((seat) => seat !== host && isConnected(live, seat)) ?? null;
}

/** When a player's moment to build or trade runs out; 0 if nobody has one. */
export function holdEnd({ game }: RoomState): number {
  return game?.hold?.until ?? 0;
}

/** The next moment at which an answer here may change by itself, or another moment if that is still to come first. */
export function nextTurningPoint(live: LiveRoom, another: number): number {
  const { room, attendance, now } = live;
  const points = [
    ...attendance.turningPoints(),
    ...(room.game?.stoodInAt ?? []).map((at) => at + PATIENCE.absence),
    (decisionStart(live) ?? Infinity) + PATIENCE.silence,
    holdEnd(room),
    another,
  ];
  return Math.min(...points.filter((at) => at > now));
}
