/** The sizes that the layout and the drawing share, in pixels. */
export const SIZES = {
  title: 15,
  label: 13,
  note: 11.5,
  /** The heights of a card's title bar, of one transition, and of one line of small print. */
  header: 28,
  row: 20,
  line: 15,
  /** The margin inside a card. */
  inset: 8,
  /** The margin inside a panel, and the height of its title. */
  margin: 14,
  panelTitle: 34,
} as const;

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijl.,' ]/, 0.27],
  [/[frtI/[\]-]/, 0.38],
  [/[mwMW]/, 0.9],
  [/[A-Z]/, 0.68],
  [/[acesvxyzk]/, 0.55],
];
const USUAL_WIDTH = 0.61;
const BOLD = 1.06;

/** A little more than the width of a text in the common sans-serif faces. No font is at hand when the layout is made. */
export function textWidth(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const letter of text) ems += WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? USUAL_WIDTH;
  return Math.ceil(ems * size * (bold ? BOLD : 1));
}

/** The width of the label that ends a stub. */
export function stubWidth(target: string): number {
  return textWidth(target, SIZES.note, true) + 20;
}

/** The width of the key on which a command is written. */
export function keyWidth(command: string): number {
  return textWidth(command, SIZES.label, true) + 8;
}
