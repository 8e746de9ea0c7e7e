import { useInput, type Key } from 'ink';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { glyphsOf } from '../text/cells.ts';

const NAMED_KEYS: Partial<Record<keyof Key, string>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageup',
  pageDown: 'pagedown',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  backspace: 'backspace',
  // Ink takes what most terminals send for Backspace to be Delete.
  delete: 'backspace',
};

const NAMED_CHARACTERS: Record<string, string> = {
  ' ': 'space',
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

const PASTE_MARKS: Record<string, string> = { '[200~': 'paste-start', '[201~': 'paste-end' };

/** The keys in one piece of input. Fast typing and pasting bring several at once. */
function keysIn(input: string, key: Key): string[] {
  if (key.tab) return [key.shift ? 'shift+tab' : 'tab'];
  const named = (Object.keys(NAMED_KEYS) as (keyof Key)[]).find((flag) => key[flag]);
  if (named) return [NAMED_KEYS[named] as string];
  if (key.ctrl) return [`ctrl+${input}`];
  // Escape with a letter hard on its heels reads as Alt and that letter, which nothing here uses.
  const escape = key.meta ? ['escape'] : [];
  if (Object.hasOwn(PASTE_MARKS, input)) return [PASTE_MARKS[input]];
  // What is left of an escape sequence that Ink has no name for.
  if (/^\[[\d;?<]+[A-Za-z~]$/.test(input)) return [];
  return [
    ...escape,
    ...glyphsOf(input).map(({ text }) => NAMED_CHARACTERS[text] ?? controlKey(text) ?? text),
  ];
}

function controlKey(character: string): string | null {
  return character < ' ' ? `ctrl+${String.fromCharCode(character.charCodeAt(0) + 96)}` : null;
}

/** Hands keys over one at a time, each only once the screen has caught up with the one before, and none while held. */
export function useKeyboard(onKey: (key: string) => void, isHeld: boolean): void {
  const [pressed, setPressed] = useState(0);
  const queue = useRef({ keys: [] as string[], isBusy: false, onKey }).current;

  const pressNext = useCallback(() => {
    const key = queue.keys.shift();
    queue.isBusy = key !== undefined;
    if (key === undefined) return;
    queue.onKey(key);
    setPressed((count) => count + 1);
  }, [queue]);

  useLayoutEffect(() => void (queue.onKey = onKey));
  useLayoutEffect(() => {
    queue.isBusy ||= isHeld;
    if (!queue.isBusy || isHeld) return;
    const next = setImmediate(pressNext);
    return () => clearImmediate(next);
  }, [pressed, isHeld, queue, pressNext]);
  useInput(
    useCallback(
      (input, key) => {
        queue.keys = queue.keys.concat(keysIn(input, key));
        if (!queue.isBusy) pressNext();
      },
      [queue, pressNext],
    ),
  );
}
