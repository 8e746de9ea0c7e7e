import { glyphsOf } from './cells.ts';

const STAND_INS: Record<string, string> = {
  '-': '─━┄╌–—−‑',
  '|': '│┃┆╎▕▏▌▐',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛✓',
  '=': '═▒',
  '#': '█▓■▀▄',
  ':': '░',
  '*': '●•◆',
  o: '○◇º',
  '.': '·…',
  '>': '→▶▸›»►',
  '<': '←◀◂‹«◄',
  '^': '↑▲▴⌂',
  v: '↓▼▾',
  x: '×✗',
  "'": '‘’‚',
  '"': '“”„',
  ' ': '\xa0\u202f',
  '!': '¡',
  s: 'ß',
  e: 'œ',
  a: 'ª',
  L: '£',
  E: '€',
  Y: '¥',
};

const STAND_IN_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([standIn, marks]) => [...marks].map((mark) => [mark, standIn] as const)),
);

/** Text for a terminal without Unicode, as wide as it was: lines become dashes, accents go, and the rest is `?`. */
export function inAscii(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return glyphsOf(text)
    .map((glyph) => {
      const base = STAND_IN_FOR.get(glyph.text) ?? glyph.text.normalize('NFD')[0];
      return (base <= '~' ? base : '?').repeat(glyph.width);
    })
    .join('');
}
