import type { Display } from './display.ts';
import { clipped, fitted, line, repeated, sliceLine, spread, styled, widthOf } from './line.ts';
import type { Alignment, Line, Text } from './line.ts';
import { STYLES, type Style } from './style.ts';

/** A width and a height, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room that something is drawn in, and what the terminal can show there. */
export interface Area extends Size {
  readonly display: Display;
}

/** Text broken at spaces into lines of a width. Lines after the first are indented if asked. */
export function wrapped(text: Text, width: number, indent = 0): Line[] {
  const spans = line(text);
  const total = widthOf(spans);
  if (total <= width) return [spans];
  const breaks = spaceColumns(spans);
  const lines: Line[] = [];
  for (let start = 0; start < total;) {
    const margin = lines.length > 0 && indent < width ? indent : 0;
    const limit = start + Math.max(1, width - margin);
    const space = limit >= total ? total : breaks.findLast((column) => column > start && column <= limit);
    const end = space ?? betweenGlyphs(spans, start, limit);
    lines.push(line(repeated(' ', margin), sliceLine(spans, start, end)));
    start = space === undefined ? end : end + 1;
  }
  return lines;
}

/** Whichever of some problems there are, wrapped, and marked as such. */
export function drawProblems(problems: readonly (string | null)[], width: number): Line[] {
  return problems.flatMap((problem) => (problem ? wrapped(styled(problem, STYLES.bad), width) : []));
}

/** Such as `1,500 kr`, which is not to be parted from its sign. */
const AMOUNT_WITH_SIGN_AFTER = /^-?\d[\d,.\u202f]*[KM]? \S{1,4}$/;

function spaceColumns(spans: Line): number[] {
  const columns: number[] = [];
  let start = 0;
  for (const span of spans) {
    let column = start - 1;
    const words = AMOUNT_WITH_SIGN_AFTER.test(span.text) && span.style.bold ? [] : span.text.split(' ');
    for (const word of words.slice(0, -1)) columns.push((column += widthOf(word) + 1));
    start += span.width;
  }
  return columns;
}

/** Where to cut a word that is longer than the line, so that no wide glyph is halved. */
function betweenGlyphs(spans: Line, start: number, limit: number): number {
  const isHalved = sliceLine(spans, start, limit).at(-1)?.text.endsWith(' ');
  return isHalved && limit - 1 > start ? limit - 1 : limit;
}

/** Lines cut or padded to exactly a size. */
export function filled(lines: readonly Text[], { width, height }: Size): Line[] {
  return Array.from({ length: Math.max(0, height) }, (_, row) => fitted(lines[row], width));
}

/** Exactly so many lines. If some had to go, the last one ends in an ellipsis. */
export function shortened(lines: readonly Text[], height: number, width: number): Text[] {
  const kept = Array.from({ length: Math.max(0, height) }, (_, row) => lines[row]);
  if (lines.length <= height || height < 1) return kept;
  return kept.with(-1, line(sliceLine(line(kept.at(-1)), 0, width - 2), ' …'));
}

/** Lines in the middle of a size, each centred. */
export function centered(lines: readonly Text[], { width, height }: Size): Line[] {
  const top = Math.max(0, Math.floor((height - lines.length) / 2));
  return Array.from({ length: Math.max(0, height) }, (_, row) => fitted(lines[row - top], width, 'center'));
}

/** Blocks of lines side by side. Each is as wide as its widest line. */
export function beside(blocks: readonly (readonly Line[])[], gap = 0): Line[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map(widthOf)));
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, row) =>
    line(...blocks.flatMap((block, at) => [at > 0 && repeated(' ', gap), fitted(block[row], widths[at])])),
  );
}

/** Rows of cells as lines, each column as wide as its widest cell. Columns go right unless told otherwise. */
export function inColumns(
  rows: readonly (readonly Text[])[],
  alignments: readonly Alignment[],
  gap = 2,
): Line[] {
  const columns = Math.max(0, ...rows.map((row) => row.length));
  const widths = Array.from({ length: columns }, (_, at) => Math.max(...rows.map((row) => widthOf(row[at]))));
  const cell = (text: Text, at: number): Line => fitted(text, widths[at], alignments[at] ?? 'right');
  return rows.map((row) =>
    line(...row.flatMap((text, at) => [at > 0 && repeated(' ', gap), cell(text, at)])),
  );
}

/** Short pieces of text set in as few lines as hold them. Only one that is wider than a line is broken. */
export function flowed(pieces: readonly Text[], width: number, gap = 2): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (!last || widthOf(last) + gap + widthOf(piece) > width) lines.push(...wrapped(piece, width, 2));
    else lines[lines.length - 1] = line(last, repeated(' ', gap), piece);
  }
  return lines;
}

/** A label, and from a column on a note, which wraps under itself. After a label that is too long, it starts a line. */
export function hanging(label: Text, note: Text, column: number, width: number): Line[] {
  const notes = widthOf(note) > 0 ? wrapped(note, width - column) : [];
  const indented = notes.map((row) => line(repeated(' ', column), row));
  if (notes.length === 0 || widthOf(label) >= column) return [...wrapped(label, width), ...indented];
  return [line(fitted(label, column), notes[0]), ...indented.slice(1)];
}

/** One text at each end of a width, on lines of their own if they do not fit on one. */
export function spreadWhole(left: Text, right: Text, width: number): Line[] {
  if (widthOf(left) + 1 + widthOf(right) <= width) return [spread(left, right, width)];
  return [...wrapped(left, width), ...wrapped(right, width).map((row) => fitted(row, width, 'right'))];
}

/** The rows of a list that fit a height, with one of them kept in view. */
export function windowed<Row>(rows: readonly Row[], kept: number, height: number): Row[] {
  const first = Math.max(0, Math.min(kept - Math.floor(height / 2), rows.length - height));
  return rows.slice(first, first + Math.max(0, height));
}

/** What is written on a box's border. */
export interface Border {
  readonly title?: Text;
  /** At the top right. */
  readonly note?: Text;
  /** At the bottom right. */
  readonly footnote?: Text;
  readonly style?: Style;
  /** Blank columns inside each side; 1 unless given. */
  readonly padding?: number;
}

/** The room inside a box of a size. */
export function insideOf({ width, height }: Size, { padding = 1 }: Border = {}): Size {
  return { width: Math.max(0, width - 2 - 2 * padding), height: Math.max(0, height - 2) };
}

/** Lines in a rounded box of exactly a size. */
export function boxed(lines: readonly Text[], size: Size, border: Border): Line[] {
  const { title, note, footnote, style = STYLES.muted, padding = 1 } = border;
  const margin = ' '.repeat(padding);
  const [left, right] = [styled(`│${margin}`, style), styled(`${margin}│`, style)];
  const edge = ([first, last]: string, start: Text, end: Text): Line => {
    const room = size.width - 4;
    const head = start && room > 2 ? line(' ', clipped(start, room - 2), ' ') : [];
    const tail = widthOf(end) > 0 && widthOf(head) + widthOf(end) + 2 <= room ? line(' ', end, ' ') : [];
    const rule = repeated('─', room - widthOf(head) - widthOf(tail), style);
    return line(styled(`${first}─`, style), head, rule, tail, styled(`─${last}`, style));
  };
  return [
    edge('╭╮', title && styled(title, STYLES.strong), note),
    ...filled(lines, insideOf(size, border)).map((row) => line(left, row, right)),
    edge('╰╯', null, footnote),
  ];
}
