import type { Command } from '@freehold/engine';
import { COMMAND_KEYS, counterDraft, isOpen, questionBeforeKey, type Answer } from '@freehold/views';
import { Confirm } from '../../kit/forms/confirm.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import type { Text } from '../../kit/text/line.ts';
import { drawPhrase } from '../phrase.ts';
import { badgeOf } from '../seats.ts';
import type { Game } from './game.ts';
import { TradeComposer } from './trade/composer.tsx';

/** A key that is also a line of the decision panel. A `disabled` one says why when it is pressed. */
export interface Choice extends Binding {
  readonly disabled?: string | null;
}

/** An action as a key: it sends the command, asks first, or opens the trade composer. */
export function choiceFor(game: Game, { command, label, disabled }: Answer): Choice {
  const choice = { keys: [COMMAND_KEYS[command.type].terminal], label, disabled };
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
  const question = questionBeforeKey(state, command);
  if (!question) return game.send(command);
  game.openDialog(
    <Confirm
      title={badgeOf(state, command.seat)}
      question={question.map(drawPhrase)}
      onYes={() => game.send(command)}
      close={game.closeDialog}
    />,
  );
}

/** A choice as an entry of the key table. */
export function bindingOf({ tell }: Game, { disabled, ...binding }: Choice): Binding {
  return disabled ? { ...binding, shown: 'help', run: () => tell(disabled) } : binding;
}

/** What the decision panel holds at one moment. */
export interface PanelContent {
  /** Rows that fit the panel's width. */
  readonly lines: readonly Text[];
  readonly choices: readonly Choice[];
  /** Takes keys that are not choices, such as the digits of a bid. */
  readonly onKey?: (key: string) => boolean;
}
