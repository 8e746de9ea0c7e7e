import type { Seat } from '@freehold/engine';
import { PATIENCE } from '../limits.ts';
import type { Attendance } from './attendance.ts';
import type { RoomState } from './state.ts';

/** A room at one moment: what is stored, who is connected, and the time. */
export interface Scene {
  readonly room: RoomState;
  readonly attendance: Attendance;
  readonly now: number;
}

/** Whether a person holds a seat and is connected. */
export function isConnected({ room, attendance, now }: Scene, seat: Seat): boolean {
  const key = room.seats[seat]?.key;
  return Boolean(key) && attendance.goneSince(key as string, now) === null;
}

/** Whether a person holds a seat and has been gone for a minute. */
export function isAbsent({ room, attendance, now }: Scene, seat: Seat): boolean {
  const key = room.seats[seat]?.key;
  const since = key ? attendance.goneSince(key, now) : null;
  return since !== null && now >= since + PATIENCE.absence;
}

/** Whether a computer player is playing a person's seat. */
export function isStoodIn({ seats, game }: RoomState, seat: Seat): boolean {
  return seats[seat]?.bot === null && Boolean(game?.state.players[seat].bot);
}

/** When the open decision began to count; `null` while the game is paused or not being played. */
export function decisionStart({ room: { game }, attendance: { activeSince } }: Scene): number | null {
  return game?.state.wait && activeSince !== null ? Math.max(game.timing.decisionFrom, activeSince) : null;
}

/** Whether the others may ask for a stand-in: the person has gone, or has left their decision open for minutes. */
export function isOverdue(scene: Scene, seat: Seat): boolean {
  const state = scene.room.game?.state;
  if (!state?.wait || state.players[seat].bot !== null || state.players[seat].bankrupt) return false;
  const start = state.wait.seat === seat ? decisionStart(scene) : null;
  return isAbsent(scene, seat) || (start !== null && scene.now >= start + PATIENCE.silence);
}

/** Whether some player is there. An open tab counts for only a minute once a stand-in has taken its seat. */
export function isAttended(scene: Scene): boolean {
  const { room, now } = scene;
  return room.seats.some(
    (_, seat) =>
      isConnected(scene, seat) &&
      (!isStoodIn(room, seat) ||
        room.game?.state.players[seat].bankrupt ||
        now < (room.game?.stoodInAt[seat] ?? 0) + PATIENCE.absence),
  );
}

/** The connected person who would take over from the host, if there is one. */
export function nextHost(scene: Scene): Seat | null {
  const { seats, host } = scene.room;
  return [...seats.keys()].find((seat) => seat !== host && isConnected(scene, seat)) ?? null;
}

/** When a player's moment to build or trade runs out; 0 if nobody has one. */
export function holdEnd({ game }: RoomState): number {
  return game?.hold?.until ?? 0;
}

/** The next moment at which an answer here may change by itself. */
export function nextTurningPoint(scene: Scene): number {
  const { room, attendance, now } = scene;
  const points = [
    ...attendance.turningPoints(),
    ...(room.game?.stoodInAt ?? []).map((at) => at + PATIENCE.absence),
    (decisionStart(scene) ?? Infinity) + PATIENCE.silence,
    holdEnd(room),
  ];
  return Math.min(...points.filter((at) => at > now));
}
