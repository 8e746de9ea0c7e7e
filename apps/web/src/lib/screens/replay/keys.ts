import { meaning } from '@freehold/i18n';
import { REPLAY_CONTROLS, type Cursor } from '@freehold/replay';
import { on } from 'svelte/events';
import { letterKeys } from '$lib/table/preferences.ts';

/** A key of the replay screen that does not move the cursor. */
export interface Shortcut {
  readonly key: string;
  readonly help: string;
  run(): void;
}

const CAPS: Record<string, string> = {
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  space: meaning('key')`Space`,
  pageup: meaning('key')`Page Up`,
  pagedown: meaning('key')`Page Down`,
  home: meaning('key')`Home`,
  end: meaning('key')`End`,
};

/** Every key as it is written on a keyboard, with what it does. */
export function listKeys(shortcuts: readonly Shortcut[]): { caps: string[]; help: string }[] {
  return [...REPLAY_CONTROLS, ...shortcuts.map(({ key, help }) => ({ keys: [key], help }))].map(
    ({ keys, help }) => ({ caps: keys.map((key) => CAPS[key] ?? key.toUpperCase()), help }),
  );
}

/** Whether an element has its own use for a key: Space presses a button, and what scrolls goes up and down. */
function belongsTo(target: Element, key: string): boolean {
  if (key === 'space') return target.matches('button, summary');
  return /^(page)?(up|down)$/.test(key) && target.matches('[role=group], [role=region]');
}

/**
 * Hears a replay's keys, wherever the focus is. A widget that was reached with the keyboard keeps its own keys, but
 * one that was merely clicked does not, so that the arrows and Space go on working as in a video player.
 */
export function hearKeys(cursor: Cursor, shortcuts: readonly Shortcut[]): () => void {
  let wasClicked = false;

  function press(event: KeyboardEvent): void {
    const target = event.target as Element;
    const key = event.key === ' ' ? 'space' : event.key.replace(/^Arrow/, '').toLowerCase();
    if (key === 'tab') wasClicked = false;
    // Some keyboards need AltGr, which Windows reports as Control with Alt, for the brackets.
    const isChord = event.metaKey || event.ctrlKey !== event.altKey;
    if (isChord || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    if (target.matches('input:not([type=range]), textarea') || (!wasClicked && target.matches('select')))
      return;
    if (!wasClicked && belongsTo(target, key)) return;
    if (key.length === 1 && letterKeys.value === 'off') return;
    const control = REPLAY_CONTROLS.find(({ keys }) => keys.includes(key));
    const shortcut = shortcuts.find((other) => other.key === key);
    if (!control && !shortcut) return;
    event.preventDefault();
    event.stopPropagation();
    if (control) control.run(cursor, key);
    else shortcut?.run();
  }

  const stops = [
    on(window, 'pointerdown', () => (wasClicked = true), { capture: true }),
    on(window, 'keydown', (event) => wasClicked && press(event), { capture: true }),
    on(window, 'keydown', (event) => !wasClicked && press(event)),
  ];
  return () => stops.forEach((stop) => stop());
}
