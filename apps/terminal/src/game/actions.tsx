import type { Command, CommandType, GameState } from '@freehold/engine';
import { describeWait } from '@freehold/narration';
import { actionOf, counterDraft, isOpen, type Action } from '@freehold/table';
import { badgeOf } from '../board/seats.ts';
import { Confirm } from '../forms/confirm.tsx';
import type { Binding } from '../keys/key-table.ts';
import type { Text } from '../text/line.ts';
import type { Game } from './game.ts';
import { drawPhrase } from './phrase.ts';
import { TradeComposer } from './trade/composer.tsx';

/** The key of each command. Capitals are for what leaves or ends the game. */
const COMMAND_KEYS: Readonly<Partial<Record<CommandType, string>>> = {
  roll: 'r',
  end: 'e',
  buy: 'b',
  decline: 'd',
  pass: 'p',
  'pay-fine': 'f',
  'use-card': 'c',
  keep: 'e',
  accept: 'a',
  reject: 'n',
  counter: 'c',
  offer: 't',
  withdraw: 'W',
  'propose-stop': 'S',
  bankrupt: 'B',
  resign: 'R',
};

/** A key that is also a line of the decision panel. A `disabled` one says why when it is pressed. */
export interface Choice extends Binding {
  readonly disabled?: string | null;
}

/** An action as a key: it sends the command, asks first, or opens the trade composer. */
export function choiceFor(game: Game, { command, label, disabled }: Action): Choice {
  const choice = { keys: [COMMAND_KEYS[command.type] ?? ''], label, disabled };
  if (!isOpen(command)) return { ...choice, gives: command, run: () => sendOrAsk(game, command) };

  function compose(): void {
    const counter = command.type === 'counter' ? counterDraft(game.view.state) : undefined;
    game.openDialog(<TradeComposer seat={command.seat} counter={counter} />);
  }
  return { ...choice, run: compose };
}

/** Sends a command, after a question if it is one that matters. */
export function sendOrAsk(game: Game, command: Command): void {
  const { state } = game.view;
  const question = questionBefore(state, command);
  if (!question) return game.send(command);
  game.openDialog(
    <Confirm
      title={badgeOf(state, command.seat)}
      question={question}
      onYes={() => game.send(command)}
      close={() => game.openDialog(null)}
    />,
  );
}

/** What is asked before a command that one stray key must not give. */
function questionBefore(state: GameState, command: Command): Text[] | null {
  if (command.type === 'propose-stop') return ['Propose to stop? The game ends if everyone agrees.'];
  if (command.type === 'accept') {
    return [
      drawPhrase(describeWait(state)),
      '',
      state.wait?.to === 'vote' ? 'Agree to stop?' : 'Accept this trade?',
    ];
  }
  const { confirm } = actionOf(state, command);
  return confirm ? [confirm] : null;
}

/** Choices as entries of the key table. */
export function bindingsOf(choices: readonly Choice[], tell: (message: string) => void): Binding[] {
  return choices.map(({ disabled, ...binding }) =>
    disabled ? { ...binding, shown: 'help', run: () => tell(disabled) } : binding,
  );
}
