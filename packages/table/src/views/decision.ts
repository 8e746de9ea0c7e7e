import {
  legalCommands,
  lowestBid,
  pending,
  refusalOf,
  NO_ITEMS,
  rivalsOf,
  answerTypes,
  type Refusal,
  type Command,
  type CommandType,
  type GameState,
  type LegalCommand,
  type PlainCommand,
  type Seat,
  type SquareCommand,
} from '@freehold/engine';
import { commandLabel, describeRefusal, describeWait, type Phrase } from '@freehold/narration';

/** A button or a key: one command, with its label and whether it can be given now. */
export interface Action<Given extends LegalCommand = LegalCommand> {
  readonly command: Given;
  readonly label: string;
  /** Why it cannot be given now, and what would make it legal; `null` if it can. */
  readonly disabled: string | null;
  /** The question to ask first, for what cannot be taken back. */
  readonly confirm: string | null;
}

/** The one decision that is open, for the awaited player. */
export interface Decision {
  readonly seat: Seat;
  readonly prompt: Phrase;
  /** The answers to the wait. `bid`, `offer` and `counter` open a panel; sales and mortgages are in `propertyOf`. */
  readonly actions: readonly Action[];
  /** The obvious safe answer, for Enter. There is none where money or a trade is at stake beyond a list price. */
  readonly obvious: Action<PlainCommand> | null;
}

const CONFIRMATIONS: Readonly<Partial<Record<CommandType, string>>> = {
  bankrupt: 'Go bankrupt, and leave the game?',
  resign: 'Resign, and leave the game?',
};

/** An answer that is refused for one of these is left out, rather than greyed out. */
const BESIDE_THE_POINT: readonly (Refusal['code'] | undefined)[] = [
  'not-in-rules',
  'not-in-jail',
  'too-few-jail-cards',
  'not-the-maker',
];

/** A command as a button. */
export function actionOf<Given extends LegalCommand>(state: GameState, command: Given): Action<Given> {
  const refusal = refusalOf(state, sample(state, command));
  const listed = (): boolean => legalCommands(state, command.seat).some(({ type }) => type === command.type);
  const disabled =
    !refusal || (isOpen(command) && listed()) ? null : describeRefusal(state, command, refusal);
  return {
    command,
    label: commandLabel(state, command),
    disabled,
    confirm: CONFIRMATIONS[command.type] ?? null,
  };
}

/** Whether an action still needs amounts from the player, rather than being a command to send as it is. */
export function isOpen(
  command: LegalCommand,
): command is Exclude<LegalCommand, PlainCommand | SquareCommand> {
  return command.type === 'bid' || command.type === 'offer' || command.type === 'counter';
}

/** An open command with the least in it, which shows why none of its kind is legal. */
function sample(state: GameState, command: LegalCommand): Command {
  if (!isOpen(command)) return command;
  const { type, seat } = command;
  if (type !== 'bid') return { type, seat, to: rivalsOf(state, seat)[0], give: NO_ITEMS, get: NO_ITEMS };
  return { type, seat, amount: pending(state, 'auction') ? lowestBid(state) : 0 };
}

/** The decision that the game waits for; `null` once it is over. */
export function decisionOf(state: GameState): Decision | null {
  if (!state.wait) return null;
  const { seat } = state.wait;
  const actions = answerTypes(state)
    .map((type) => ({ type, seat }))
    .filter((command) => !BESIDE_THE_POINT.includes(refusalOf(state, sample(state, command))?.code))
    .map((command) => actionOf(state, command));
  const obvious = actions.find(
    ({ command, disabled }) => !disabled && ['roll', 'end', 'buy'].includes(command.type),
  );
  return {
    seat,
    prompt: describeWait(state),
    actions,
    obvious: (obvious as Action<PlainCommand> | undefined) ?? null,
  };
}

type Answer = Exclude<CommandType, SquareCommand['type']>;

/** What a player can do from their own panel, in or out of turn, leaving out what the rules never allow. */
export function panelActionsOf(state: GameState, seat: Seat): Action[] {
  if (!state.wait || state.players[seat].bankrupt) return [];
  const types: (Answer | false)[] = [
    pending(state, 'offer')?.from === seat && 'withdraw',
    state.rules.trading && 'offer',
    'propose-stop',
    state.rules.money && 'resign',
  ];
  return types.flatMap((type) => (type ? [actionOf(state, { type, seat })] : []));
}
