import { meaning, t } from '@freehold/i18n';
import { filled, shortened, wrapped } from '../text/block.ts';
import { joined, line, muted, spread, styled, widthOf, type Line } from '../text/line.ts';
import { STYLES } from '../text/style.ts';
import type { Binding, KeyTable } from './key-table.ts';

const MESSAGE_ROWS = 3;

const KEY_CAPS: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  enter: meaning('key')`enter`,
  escape: meaning('key')`esc`,
  space: meaning('key')`space`,
  tab: meaning('key')`tab`,
  'shift+tab': meaning('key')`shift+tab`,
  backspace: meaning('key')`backspace`,
  home: meaning('key')`home`,
  end: meaning('key')`end`,
  pageup: meaning('key')`pgup`,
  pagedown: meaning('key')`pgdn`,
};

/** Pairs of keys that do one thing in two directions. */
const OPPOSITES = [
  'up/down',
  'j/k',
  'left/right',
  'pageup/pagedown',
  'home/end',
  '</>',
  '[/]',
  '{/}',
  ',/.',
  'n/N',
];

/** Keys as they are written on screen, such as `enter/r` or `←→`. */
export function keyCaps(keys: readonly string[]): string {
  return keys
    .map((key) => KEY_CAPS[key] ?? key.replace(/^ctrl(?=\+)/, meaning('key')`ctrl`))
    .join('/')
    .replace(/([↑↓←→])\/(?=[↑↓←→])/g, '$1');
}

/** A binding's first key, or its first two if they are opposites, and its label. */
export function keyHint({ keys, label }: Pick<Binding, 'keys' | 'label'>): Line {
  const shown = keys.slice(0, OPPOSITES.includes(keys.slice(0, 2).join('/')) ? 2 : 1);
  return line(styled(keyCaps(shown), STYLES.accent), ' ', label);
}

/** A message in the footer's place. A long one also covers the screen's last rows. */
export function drawMessage(message: string, width: number): Line[] {
  const rows = wrapped(styled(message, STYLES.accent), width - 1).map((row) => line(' ', row));
  return filled(shortened(rows, MESSAGE_ROWS, width), { width, height: Math.min(rows.length, MESSAGE_ROWS) });
}

/** The bottom row: as many of the live keys as fit. */
export function drawFooter(keyTable: KeyTable, width: number): Line {
  const isTyping = keyTable.listening().some((group) => group.typing);
  const help = isTyping ? [] : line(keyHint({ keys: ['?'], label: t`help` }), ' ');
  const hints: Line[] = [];
  let room = width - widthOf(help) - 1;
  for (const binding of keyTable.live().filter(({ shown }) => shown !== 'help')) {
    const hint = keyHint(binding);
    room -= widthOf(hint) + 2;
    if (room < 0) break;
    hints.push(hint);
  }
  return spread(line(' ', joined(hints, muted('  '))), help, width);
}
