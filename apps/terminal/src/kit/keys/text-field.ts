import { glyphsOf } from '../text/cells.ts';
import { line, sliceLine, styled, widthOf, type Line } from '../text/line.ts';
import { STYLES } from '../text/style.ts';

const LONGEST_TEXT = 1000;

/** What a key makes of a text that is being typed; `null` if it is no editing key. */
function edited(text: string, key: string): string | null {
  if (key === 'backspace') return text.slice(0, text.length - (glyphsOf(text).at(-1)?.text.length ?? 0));
  if (key === 'ctrl+u') return '';
  if (key === 'ctrl+w') return text.replace(/\S*\s*$/, '');
  const typed = key === 'space' ? ' ' : key;
  if (glyphsOf(typed).length !== 1) return null;
  return text.length < LONGEST_TEXT ? text + typed : text;
}

/** The options of `useKeys` that send typing to a text, and keep every other screen's keys out. */
export function typingInto(
  text: string,
  setText: (text: string) => void,
): { modal: true; typing: true; onKey: (key: string) => boolean } {
  const onKey = (key: string): boolean => {
    const next = edited(text, key);
    if (next !== null) setText(next);
    return next !== null;
  };
  return { modal: true, typing: true, onKey };
}

/** A text that is being typed, with its caret. One that is too long shows its end. */
export function drawField(text: string, width: number): Line {
  const field = line(text, styled(' ', STYLES.selected));
  return sliceLine(field, Math.max(0, widthOf(field) - width));
}
