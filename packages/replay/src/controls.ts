import { t } from '@freehold/i18n';
import type { Cursor, Direction, Stride } from './cursor.ts';

/** A pair of keys that move a replay's cursor, the same in both apps. */
export interface Control {
  readonly name: Stride | 'play' | 'speed';
  /** The backward key and the forward one, or one key alone: a character, or a name such as `left` or `pageup`. */
  readonly keys: readonly string[];
  readonly label: string;
  readonly help: string;
  run(cursor: Cursor, key: string): void;
}

function pair(
  keys: readonly [string, string],
  label: string,
  help: string,
  move: (cursor: Cursor, direction: Direction) => void,
): Control {
  return { name: 'speed', keys, label, help, run: (cursor, key) => move(cursor, key === keys[0] ? -1 : 1) };
}

function jumping(keys: readonly [string, string], stride: Stride, label: string, help: string): Control {
  return { ...pair(keys, label, help, (cursor, way) => cursor.jump(stride, way)), name: stride };
}

/** The keys of a replay, the most used first. */
export const REPLAY_CONTROLS: readonly Control[] = [
  jumping(['left', 'right'], 'step', t`step`, t`a step back or forwards`),
  {
    name: 'play',
    keys: ['space'],
    label: t`play`,
    help: t`play or pause`,
    run: (cursor) => cursor.togglePlay(),
  },
  jumping(['up', 'down'], 'turn', t`turn`, t`a turn back or forwards`),
  jumping(['pageup', 'pagedown'], 'round', t`round`, t`a round back or forwards`),
  jumping(['[', ']'], 'mark', t`mark`, t`the last or next trade, completed group or bankruptcy`),
  jumping(['home', 'end'], 'game', t`ends`, t`the start or the end`),
  pair(['<', '>'], t`speed`, t`slower or faster`, (cursor, way) => cursor.changeSpeed(way)),
];

/** The step that someone typed, such as `1,200`, or a sentence on why it is none. */
export function parseStep(text: string, lastStep: number): number | string {
  const digits = text.trim().replace(/[,_\s](?=\d{3}\b)/g, '');
  if (/^\d+$/.test(digits) && Number(digits) <= lastStep) return Number(digits);
  return t`This game runs from step 0 to step ${lastStep}.`;
}
