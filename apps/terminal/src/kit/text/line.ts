import { cellsIn, isNarrow, sliceCells } from './cells.ts';
import { printable } from './printable.ts';
import { STYLES, type Style } from './style.ts';

/** A run of text in one style. Only this file makes spans, so none holds a control character. */
export interface Span {
  readonly text: string;
  readonly width: number;
  readonly style: Style;
}

/** One row of styled text. */
export type Line = readonly Span[];

/** What a line can be made of. `false`, `null` and `undefined` add nothing. */
export type Text = string | Line | false | null | undefined;

/** Where text sits in a room that is wider than it is. */
export type Alignment = 'left' | 'center' | 'right';

/** Text in a style. A line's own styles win over it. Escape codes in a string are spelt out, never obeyed. */
export function styled(text: Text, style: Style): Line {
  if (!text) return [];
  if (typeof text !== 'string') return text.map((span) => ({ ...span, style: { ...style, ...span.style } }));
  const safe = isNarrow(text) ? text : printable(text.replace(/[\n\t]/g, ' '));
  return [{ text: safe, width: cellsIn(safe), style }];
}

/** Several pieces of text, one after another. */
export function line(...parts: readonly Text[]): Line {
  const spans: Span[] = [];
  for (const part of parts) {
    if (part) spans.push(...(typeof part === 'string' ? styled(part, STYLES.plain) : part));
  }
  return spans;
}

/** Text that matters less. */
export const muted = (text: Text): Line => styled(text, STYLES.muted);

/** Text that matters more. */
export const strong = (text: Text): Line => styled(text, STYLES.strong);

/** The pieces that are there, with a separator between them. */
export function joined(parts: readonly Text[], separator: Text): Line {
  const present = parts.filter((part) => part && part.length > 0);
  return line(...present.flatMap((part, index) => (index === 0 ? [part] : [separator, part])));
}

/** A line without its styles. */
export function unstyled(spans: Line): string {
  return spans.map((span) => span.text).join('');
}

/** How many cells some text takes. */
export function widthOf(text: Text): number {
  return line(text).reduce((sum, span) => sum + span.width, 0);
}

/** A character, so many times over. */
export function repeated(character: string, count: number, style: Style = STYLES.plain): Line {
  return count > 0 ? [{ text: character.repeat(count), width: Math.floor(count), style }] : [];
}

/** The cells of a line from one column up to another. */
export function sliceLine(spans: Line, from: number, to = Infinity): Line {
  const slice: Span[] = [];
  let column = 0;
  for (const span of spans) {
    const [start, end] = [Math.max(0, from - column), Math.min(span.width, to - column)];
    column += span.width;
    if (end <= start) continue;
    const isWhole = end - start === span.width;
    slice.push(isWhole ? span : { ...span, text: sliceCells(span.text, start, end), width: end - start });
  }
  return slice;
}

/** Text cut to a width if it is longer, with an ellipsis to say so. */
export function clipped(text: Text, width: number): Line {
  const spans = line(text);
  if (widthOf(spans) <= width) return spans;
  const kept = sliceLine(spans, 0, width - 1);
  return width < 1 ? [] : line(kept, styled('…', kept.at(-1)?.style ?? STYLES.plain));
}

/** Text cut or padded to exactly a width. */
export function fitted(text: Text, width: number, alignment: Alignment = 'left'): Line {
  const spans = clipped(text, width);
  const spare = width - widthOf(spans);
  const before = { left: 0, center: Math.floor(spare / 2), right: spare }[alignment];
  return line(repeated(' ', before), spans, repeated(' ', spare - before));
}

/** One text at each end of a width. The left one gives way. */
export function spread(left: Text, right: Text, width: number): Line {
  const end = clipped(right, width);
  const gap = end.length > 0 && widthOf(end) < width ? 1 : 0;
  return line(fitted(left, width - widthOf(end) - gap), repeated(' ', gap), end);
}

/** A line with another laid over it, from a column on. */
export function overlaid(under: Line, over: Line, column: number): Line {
  return line(
    sliceLine(under, 0, column),
    repeated(' ', column - widthOf(under)),
    over,
    sliceLine(under, column + widthOf(over)),
  );
}
