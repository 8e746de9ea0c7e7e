import {
  answerTypes,
  legalCommands,
  lowestBid,
  NO_ITEMS,
  pending,
  refusalOf,
  rivalsOf,
  type Command,
  type CommandType,
  type GameState,
  type LegalCommand,
  type OpenCommand,
  type PlainCommand,
  type Refusal,
  type Seat,
  type SquareCommand,
} from '@freehold/engine';
import { asPhrase, say, t, type Phrase } from '@freehold/i18n';
import { commandLabel, describeRefusal, describeWait } from '@freehold/narration';

/** A button or a key: one command, with its label and whether it can be given now. */
export interface Action<Given extends LegalCommand = LegalCommand> {
  readonly command: Given;
  readonly label: string;
  /** Why it cannot be given now, and what would make it legal; `null` if it can. */
  readonly disabled: string | null;
  /** The question to ask first, for what cannot be taken back. */
  readonly confirm: string | null;
}

/** A command that names no deed. */
type AnswerType = Exclude<CommandType, SquareCommand['type']>;

/** The action of such a command. */
export type Answer = Action<PlainCommand | OpenCommand>;

/**
 * The key of each command, in each app. Commands that share one are never open together. In the terminal, capitals are
 * for what leaves or ends the game; on the web those have only their buttons.
 */
export const COMMAND_KEYS: Readonly<
  Record<AnswerType, { readonly web?: string; readonly terminal: string }>
> = {
  roll: { web: 'R', terminal: 'r' },
  end: { web: 'E', terminal: 'e' },
  buy: { web: 'B', terminal: 'b' },
  bid: { web: 'B', terminal: 'b' },
  accept: { web: 'Y', terminal: 'a' },
  decline: { web: 'N', terminal: 'd' },
  pass: { web: 'N', terminal: 'p' },
  reject: { web: 'N', terminal: 'n' },
  counter: { web: 'C', terminal: 'c' },
  'use-card': { web: 'C', terminal: 'c' },
  'pay-fine': { web: 'F', terminal: 'f' },
  pay: { web: 'F', terminal: 'f' },
  draw: { web: 'C', terminal: 'c' },
  keep: { web: 'K', terminal: 'e' },
  offer: { terminal: 't' },
  withdraw: { terminal: 'W' },
  'propose-stop': { terminal: 'S' },
  bankrupt: { terminal: 'B' },
  resign: { terminal: 'R' },
};

const CONFIRMATIONS: Readonly<Partial<Record<CommandType, string>>> = {
  bankrupt: t`Go bankrupt, and leave the game?`,
  resign: t`Resign, and leave the game?`,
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

/** The chart's answers to the present wait, for the awaited player. */
export function answersOf(state: GameState, seat: Seat): Answer[] {
  return answerTypes(state)
    .map((type) => ({ type, seat }))
    .filter((command) => !BESIDE_THE_POINT.includes(refusalOf(state, sample(state, command))?.code))
    .map((command) => actionOf(state, command));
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

/** What a player can do from their own panel, in or out of turn, leaving out what the rules never allow. */
export function panelActionsOf(state: GameState, seat: Seat): Answer[] {
  if (!state.wait || state.players[seat].bankrupt) return [];
  const types: (AnswerType | false)[] = [
    pending(state, 'offer')?.from === seat && 'withdraw',
    state.rules.trading && 'offer',
    'propose-stop',
    state.rules.money && 'resign',
  ];
  return types.flatMap((type) => (type ? [actionOf(state, { type, seat })] : []));
}

/** The paragraphs to ask before a command that one stray key must not give; `null` if a key may. */
export function questionBeforeKey(state: GameState, command: Command): Phrase[] | null {
  if (command.type === 'propose-stop') return [say`Propose to stop? The game ends if everyone agrees.`];
  if (command.type === 'accept')
    return [describeWait(state), [], pending(state, 'vote') ? say`Agree to stop?` : say`Accept this trade?`];
  const confirm = CONFIRMATIONS[command.type];
  return confirm ? [asPhrase(confirm)] : null;
}
