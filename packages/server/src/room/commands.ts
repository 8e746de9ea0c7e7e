import {
  copyState,
  isOpenToAll,
  playInPlace,
  type Command,
  type Fact,
  type Note,
  type Seat,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeRefusal } from '@freehold/narration';
import { RoomError, type CommandRequest } from '@freehold/protocol';
import { outlasts, STALE_MESSAGE } from '@freehold/table';
import { OUT_OF_TURN, type Limits } from '../limits.ts';
import type { RoomEvent } from './events.ts';
import { commandKey, entriesSince, type OnlineGame } from './game.ts';
import { isStoodIn } from './presence.ts';
import { gameInPlay, heldSeat, type RoomState } from './state.ts';
import { asksOthers } from './timing.ts';

/** No run of free moves is this long, so an older command is stale without a look. */
const LONGEST_LAG = 1000;

/** The computer player that stands in for people. */
const STAND_IN = 'steady';

/** The event that adds a note to the record. */
export function noted(note: Note): RoomEvent {
  return { type: 'noted', note };
}

/** The events that put a stand-in in a person's seat. Only one who is gone gets it back by connecting. */
export function standIn(seat: Seat, isThere: boolean): RoomEvent[] {
  const note = noted({ note: 'seat-changed', seat, bot: STAND_IN });
  return isThere ? [note, { type: 'stepped-away', seat }] : [note];
}

/** The events that give a person their seat back, if it has a stand-in. */
export function handBack(room: RoomState, seat: Seat): RoomEvent[] {
  return isStoodIn(room, seat) ? [noted({ note: 'seat-changed', seat, bot: null })] : [];
}

/** The step that a client's command became, if it has been applied. */
export function stepOf({ game }: RoomState, { id, command }: CommandRequest): number | undefined {
  return game?.stepsByCommand.get(commandKey(command.seat, id));
}

/** What a client's command leads to: nothing, if it has been applied already. */
export function decideCommand(
  room: RoomState,
  key: string | null,
  request: CommandRequest,
  limits: Limits,
): RoomEvent[] {
  const { id, step, command } = request;
  if (heldSeat(room, key) !== command.seat)
    throw new RoomError('not-your-seat', t`You may move only your own seat.`);
  if (stepOf(room, request) !== undefined) return [];
  const game = gameInPlay(room);
  const lag = game.state.step - step;
  if (lag < 0 || lag > LONGEST_LAG || !outlasts(command, entriesSince(game, step))) {
    throw new RoomError('stale', STALE_MESSAGE);
  }
  checkTurnIsNotHeldUp(game, command);
  return [...handBack(room, command.seat), ...playCommand(game, command, id, limits)];
}

/** Puts a command through the chart. The seed is revealed in the same row as the last step. */
export function playCommand(
  game: OnlineGame,
  command: Command,
  id: string | null,
  limits: Limits,
): RoomEvent[] {
  if (game.state.step >= 2 * limits.stepsPerGame) {
    throw new RoomError('too-many', t`This game is too long to go on here. Download it to finish it.`);
  }
  const [state, facts] = [copyState(game.state), [] as Fact[]];
  const refusal = playInPlace({ state, luck: game.luck, facts }, command);
  if (refusal) throw new RoomError('refused', describeRefusal(game.state, command, refusal), refusal);
  const played: RoomEvent = { type: 'played', step: { step: state.step, command, facts }, id };
  if (state.result) return [played, noted({ note: 'seed-revealed', seed: game.seed })];
  const mustEnd = state.step >= limits.stepsPerGame && state.rules.maxRounds !== state.round;
  return mustEnd ? [played, noted({ note: 'round-limit-set', maxRounds: state.round })] : [played];
}

function checkTurnIsNotHeldUp({ state, timing }: OnlineGame, command: Command): void {
  const { seat } = command;
  if (!isOpenToAll(state.wait) || seat === state.turn.seat || command.type === 'resign') return;
  const { interruptionsPerRound, movesPerTurn } = OUT_OF_TURN;
  if (asksOthers(command) && timing.interruptions[seat] >= interruptionsPerRound) {
    throw new RoomError(
      'too-many',
      t`You have stopped other players' turns too often this round. Wait for your own.`,
    );
  }
  if (timing.movesOutOfTurn[seat] >= movesPerTurn) {
    throw new RoomError('too-many', t`You have made too many moves in this turn. Wait for the next.`);
  }
}
