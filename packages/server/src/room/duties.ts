import { chooseMove, isBotName } from '@freehold/bots';
import {
  current,
  isOpenToAll,
  pending,
  refusalOf,
  type Command,
  type GameState,
  type Seat,
} from '@freehold/engine';
import { assistedCommand, factDuration, isOnlyBidding, thinkingSeed, type Speed } from '@freehold/table';
import { PATIENCE, type Limits } from '../limits.ts';
import { playCommand, standIn } from './commands.ts';
import { notice, type RoomEvent } from './events.ts';
import type { OnlineGame } from './game.ts';
import {
  decisionStart,
  holdEnd,
  isAbsent,
  isConnected,
  isStoodIn,
  nextHost,
  type Scene,
} from './presence.ts';
import type { RoomState } from './state.ts';

/** Something that a room does by itself, and when. Any process may do it: the store lets only one succeed. */
export interface Duty {
  readonly at: number;
  events(): RoomEvent[];
}

/** When the clock runs out, and for whom. */
export interface Deadline {
  readonly seat: Seat;
  readonly at: number;
}

/** The pause before a computer player rolls or ends its turn, in which people can build or ask for longer. */
const MOMENT_MS: Readonly<Record<Speed, number>> = { slow: 900, normal: 450, fast: 150, instant: 0 };

/** The events that make someone the host. */
export function hostingBy({ seats }: RoomState, seat: Seat): RoomEvent[] {
  return [{ type: 'hosted', seat }, notice(`${seats[seat]?.name} is now the host.`)];
}

/** The running clock, if there is one. */
export function deadlineOf(scene: Scene): Deadline | null {
  const { game, settings } = scene.room;
  const start = decisionStart(scene);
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
export function nextDuty(scene: Scene, limits: Limits): Duty | null {
  const { room, attendance } = scene;
  const heir = isAbsent(scene, room.host) || !room.seats[room.host]?.key ? nextHost(scene) : null;
  if (heir !== null) return { at: 0, events: () => hostingBy(room, heir) };

  const { game } = room;
  if (!game?.state.wait || attendance.activeSince === null) return null;
  if (game.state.step >= 2 * limits.stepsPerGame) return null;
  const { seat } = game.state.wait;
  const playing = (at: number, choose: () => Command): Duty => ({
    at,
    events: () => playCommand(game, choose(), null, limits),
  });

  const duties: Duty[] = [];
  const deadline = deadlineOf(scene);
  if (deadline) {
    const told = notice(`${game.state.players[seat].name} ran out of time.`);
    duties.push({ at: deadline.at, events: () => [...standIn(seat, isConnected(scene, seat)), told] });
  }
  if (isAutomatic(game, seat))
    duties.push(playing(automaticMoveTime(room, game), () => automaticMove(room, game)));
  const offer = pending(game.state, 'offer');
  const { interrupted } = game.timing;
  if (
    offer &&
    interrupted?.outOfTurn &&
    offer.to !== game.state.turn.seat &&
    offer.from !== game.state.turn.seat
  ) {
    const at = Math.max(interrupted.at, attendance.activeSince) + PATIENCE.haggling;
    const lapse = playing(at, () => ({ type: 'withdraw', seat: offer.from }));
    duties.push({
      at,
      events: () => [...lapse.events(), notice('The offer lapsed, so that play can go on.')],
    });
  }
  return duties.sort((a, b) => a.at - b.at)[0] ?? null;
}

function isAutomatic({ state, standingBids }: OnlineGame, seat: Seat): boolean {
  return state.players[seat].bot !== null || standingBids.some((bid) => bid.seat === seat);
}

function automaticMoveTime(room: RoomState, game: OnlineGame): number {
  const { speed } = room.settings;
  const { facts, from } = game.timing.shown;
  const isQuick = pending(game.state, 'auction')?.bidders.every((seat) => isAutomatic(game, seat));
  if (isQuick && isOnlyBidding(facts)) return from;
  const shownUntil = facts.reduce((until, fact) => until + factDuration(fact, speed), from);
  return isOpenToAll(game.state.wait) ? Math.max(shownUntil + MOMENT_MS[speed], holdEnd(room)) : shownUntil;
}

function automaticMove(room: RoomState, game: OnlineGame): Command {
  const { state, luck, standingBids } = game;
  const seat = state.wait?.seat as Seat;
  const standing = assistedCommand(state, { autoEnd: false, autoPass: false }, standingBids);
  if (standing) return leapt(game, standing);
  const bot = state.players[seat].bot as string;
  // A stand-in agrees to nothing in a person's name.
  const isOwnSeat = !isStoodIn(room, seat);
  const options = { seed: thinkingSeed(luck), trading: isOwnSeat, agreesToStop: isOwnSeat };
  return chooseMove(isBotName(bot) ? bot : 'steady', state, options).command;
}

/** Two standing bids would climb by ones to the lower limit, so the bid goes straight there. */
function leapt({ state, standingBids }: OnlineGame, command: Command): Command {
  if (command.type !== 'bid') return command;
  const reach = (seat: Seat): number =>
    reachOf(state, seat, standingBids.find((bid) => bid.seat === seat)?.limit);
  const rivals = current(state, 'auction').bidders.filter((seat) => seat !== command.seat);
  const amount = Math.min(reach(command.seat), Math.max(...rivals.map(reach)));
  const leap = { ...command, amount };
  return amount > command.amount && !refusalOf(state, leap) ? leap : command;
}

function reachOf(state: GameState, seat: Seat, limit = 0): number {
  return Math.min(limit, state.players[seat].cash);
}
