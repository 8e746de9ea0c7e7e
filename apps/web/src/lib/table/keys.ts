import type { Command, GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { jailWord } from '@freehold/narration';
import {
  auctionView,
  COMMAND_KEYS,
  KeyEchoes,
  mayManage,
  ownDecision,
  type Action,
  type Answer,
  type Intent,
} from '@freehold/views';
import { letterKeys } from './preferences.ts';
import type { Screen, Sheet } from './screen.svelte.ts';

/** One key, for the handler and for the help alike. */
export interface Binding {
  readonly key: string;
  readonly does: string;
  readonly run: () => void;
  /** The command that it would give now. */
  readonly gives?: Intent;
}

type Effect = Pick<Binding, 'run' | 'gives'>;

/** What the keys that answer a decision do. */
const answersAt = (state: GameState): Record<string, string> => ({
  R: t`Roll`,
  E: t`End the turn`,
  B: t`Buy, or make the lowest bid`,
  Y: t`Yes: accept an offer, or agree to stop`,
  N: t`No: decline, pass or reject`,
  C: t`Counter an offer, use your ${jailWord(state)} card, or draw rather than pay`,
  F: t`Pay the ${jailWord(state)} fine, or what a card asks`,
  K: t`Keep received deeds mortgaged`,
});

/** The key that gives a command, to show on its button. */
export function keyFor(type: Answer['command']['type']): string | undefined {
  return letterKeys.value === 'on' ? COMMAND_KEYS[type].web : undefined;
}

/** Every key of a screen, leaving out those for what its table or rules lack. */
export function bindingsOf(screen: Screen): Binding[] {
  const { table, view, state, ownSeats, extensions } = screen;
  const seat = ownSeats.at(0);
  const opening = (sheet: Sheet) => () => screen.open(sheet);
  const decision = ownDecision(view);
  const all: (Binding | false)[] = [
    {
      key: 'Enter',
      does: t`Roll, buy or end the turn; or skip an animation`,
      ...goingOn(screen, decision?.obvious),
    },
    ...Object.entries(answersAt(state)).map(([key, does]) => ({
      key,
      does,
      ...answering(
        screen,
        decision?.actions.find(({ command }) => COMMAND_KEYS[command.type].web === key),
      ),
    })),
    seat !== undefined &&
      mayManage(state, seat) && {
        key: 'M',
        does: t`Manage your deeds`,
        run: opening({ kind: 'property', seat }),
      },
    seat !== undefined && state.rules.trading && { key: 'T', does: t`Trade`, run: () => screen.trade(seat) },
    screen.canPause && {
      key: 'P',
      does: t`Pause or resume the computer players`,
      run: () => screen.togglePause(),
    },
    view.features.undo && { key: 'U', does: t`Undo (also Ctrl+Z)`, run: () => table.undo() },
    view.features.undo && { key: 'Shift+U', does: t`Redo (also Ctrl+Shift+Z)`, run: () => table.redo() },
    {
      key: 'G',
      does: t`How to play, at the rule for your decision`,
      run: opening({ kind: 'rules', isForDecision: !!decision }),
    },
    { key: 'L', does: t`List the squares`, run: opening({ kind: 'squares' }) },
    { key: 'S', does: t`Settings`, run: opening({ kind: 'settings' }) },
    ...(extensions.menu ?? []).map(
      ({ key, label, onselect }) =>
        !!key && !!onselect && { key: key.toUpperCase(), does: label, run: onselect },
    ),
    { key: '?', does: t`Show these keys`, run: opening({ kind: 'keys' }) },
  ];
  return all.filter((binding) => binding !== false);
}

/** The button that has the focus only because it was clicked. Enter still gives the obvious answer there. */
let clicked: Element | null = null;

const echoes = new KeyEchoes();

/** Notes which of the table's own buttons a pointer has pressed. */
export function notePress({ target }: PointerEvent): void {
  if (target instanceof Element && !target.closest('dialog')) clicked = target.closest('button');
}

/** Acts on a key, unless it is the second half of a double press. */
export function handleKey(screen: Screen, event: KeyboardEvent): void {
  const binding = bindingFor(screen, event);
  if (binding) event.preventDefault();
  if (!echoes.isEcho(event.key, event.timeStamp, binding?.gives)) binding?.run();
}

/** What a key does, unless it belongs to a field, a button, a dialog or the browser. */
function bindingFor(screen: Screen, event: KeyboardEvent): Effect | undefined {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (event.defaultPrevented || event.repeat || document.querySelector('dialog[open]')) return;
  if (target.closest('input:not([type=radio], [type=checkbox]), textarea'))
    return event.key === 'Escape' ? { run: () => target.blur() } : undefined;

  const key = nameOf(event);
  if (event.key === 'Tab') clicked = null;
  if (key === 'Enter' && target !== clicked && target.closest('button, a, summary, input, select')) return;
  if (key !== 'Enter' && letterKeys.value === 'off' && !event.ctrlKey && !event.metaKey) return;

  const seat = /^[1-9]$/.test(key) ? Number(key) - 1 : -1;
  return screen.state.players[seat]
    ? { run: () => screen.open({ kind: 'player', seat }) }
    : bindingsOf(screen).find((binding) => binding.key === key);
}

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : null;
  if (ctrlKey || metaKey) return letter === 'Z' ? (shiftKey ? 'Shift+U' : 'U') : '';
  if (altKey) return '';
  return letter ? `${shiftKey ? 'Shift+' : ''}${letter}` : key === ' ' ? 'Enter' : key;
}

function goingOn(screen: Screen, obvious?: Action | null): Effect {
  if (screen.animator.inSuspense) return { run: () => screen.skip() };
  return obvious ? answering(screen, obvious) : { run: () => screen.paused && screen.togglePause() };
}

/** While the dice are still rolling, a key shows the outcome rather than answering it unseen. A roll answers nothing. */
function answering(screen: Screen, action?: Action): Effect {
  if (!action) return { run: () => {} };
  const { command } = action;
  if (screen.animator.inSuspense && command.type !== 'roll') return { run: () => screen.skip() };
  const lowestBid = (): Command => auctionView(screen.state, command.seat, screen.street).raises[0].command;
  return {
    gives: command,
    run: () => (command.type === 'bid' ? screen.send(lowestBid()) : screen.act(action)),
  };
}
