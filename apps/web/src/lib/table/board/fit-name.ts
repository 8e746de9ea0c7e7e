import { partsOfWord, tellingPart } from '@freehold/formats';

const SOFT_HYPHEN = '\u00ad';
const SMALLEST = 9.5;
const TIGHTEST = 0.7;

/** The widths of the text face's letters, in ems and on the wide side. The first pattern that matches counts. */
const LETTERS: readonly (readonly [RegExp, number])[] = [
  [/[ilj.,'’I]/, 0.27],
  [/[tfr-]/, 0.39],
  [/[mwMW]/, 0.88],
  [/[A-Z]/, 0.7],
];
const OTHER_LETTER = 0.58;

function widthOf(word: string): number {
  const widths = [...word].map((letter) => LETTERS.find(([set]) => set.test(letter))?.[1] ?? OTHER_LETTER);
  return widths.reduce((total, width) => total + width, 0);
}

/** As much of the start of a name as fits a width, for a square that has no room for words. */
export function briefName(name: string, width: number, size: number): string {
  const words = tellingPart(name).replace(/^(The|St\.?) /, '');
  const letters = [...(/^\S{4,}/.exec(words)?.[0] ?? words.replace(/[., ]/g, ''))].slice(0, 8);
  while (letters.length > 1 && widthOf(letters.join('')) * size > width) letters.pop();
  return letters.join('');
}

/**
 * The type size and the horizontal squeeze at which a name's longest word fits a width, as far as it stays legible. In
 * `text`, a compound that is too long may break between its parts.
 */
export function fitName(
  name: string,
  width: number,
  wanted: number,
): { text: string; size: number; squeeze: number } {
  const isLong = (word: string): boolean => widthOf(word) * SMALLEST * 0.92 > width;
  const text = name.replace(/\S+/g, (word) => (isLong(word) ? partsOfWord(word).join(SOFT_HYPHEN) : word));
  const pieces = text.replaceAll(SOFT_HYPHEN, '- ').split(/\s+|(?<=-)/);
  const ems = Math.max(...pieces.map(widthOf), 1);
  const size = Math.min(wanted, Math.max(SMALLEST, width / ems / 0.92));
  return { text, size, squeeze: Math.min(1, Math.max(TIGHTEST, width / (ems * size))) };
}

/** The first way of writing a figure that fits a width, or else the shortest. */
export function fitFigure(spellings: readonly string[], width: number, size: number): string {
  const figureWidth = (text: string): number => widthOf(text.replaceAll(' ', '.')) * size;
  return spellings.find((text) => figureWidth(text) <= width) ?? spellings.at(-1) ?? '';
}
