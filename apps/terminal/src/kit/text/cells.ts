import stringWidth from 'string-width';

/** Latin letters, punctuation, arrows, boxes, shapes and braille: one cell each, in every terminal. */
const NARROW =
  /^[\x20-\x7e\xa0-\xac\xae-\u024f\u2010-\u2027\u2039\u203a\u20ac\u2190-\u2195\u21b5\u2212\u2302\u2500-\u25fc\u2713\u2717\u2800-\u28ff]*$/;

/** Whether each character of a text takes exactly one cell, so that it can be measured and cut as a string. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** What a reader sees as one character, and the cells that it takes. */
export interface Glyph {
  readonly text: string;
  readonly width: number;
}

const REMEMBERED_TEXTS = 2000;
const remembered = new Map<string, readonly Glyph[]>();
let segmenter: Intl.Segmenter | undefined;

/** A text as glyphs. Measuring is slow and the same names come up in every frame, so results are remembered. */
export function glyphsOf(text: string): readonly Glyph[] {
  if (isNarrow(text)) return [...text].map((character) => ({ text: character, width: 1 }));
  let glyphs = remembered.get(text);
  if (!glyphs) {
    segmenter ??= new Intl.Segmenter();
    glyphs = [...segmenter.segment(text)].map(({ segment }) => ({
      text: segment,
      width: isNarrow(segment) ? segment.length : stringWidth(segment),
    }));
    if (remembered.size >= REMEMBERED_TEXTS) remembered.clear();
    remembered.set(text, glyphs);
  }
  return glyphs;
}

/** How many cells a text takes. */
export function cellsIn(text: string): number {
  return isNarrow(text) ? text.length : glyphsOf(text).reduce((sum, glyph) => sum + glyph.width, 0);
}

/** The cells of a text from one column up to another. Half of a wide glyph becomes a space. */
export function sliceCells(text: string, from: number, to: number): string {
  if (isNarrow(text)) return text.slice(from, to);
  let slice = '';
  let column = 0;
  for (const glyph of glyphsOf(text)) {
    const inside = Math.min(to, column + glyph.width) - Math.max(from, column);
    if (inside > 0) slice += inside === glyph.width ? glyph.text : ' '.repeat(inside);
    column += glyph.width;
  }
  return slice;
}
