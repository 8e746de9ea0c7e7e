/** One shape of a drawing on a grid of 48: its path, its colour, and its width if it is a line. */
export type Shape = readonly [path: string, color: string, line?: number];

/** The colours that every drawing may use, in both themes. */
export const PALETTE = {
  INK: 'light-dark(#3d4450, #c3cad1)',
  PAPER: 'var(--square)',
  BRASS: 'var(--brass-bright)',
  WOOD: 'light-dark(#8a5a34, #c08d5c)',
};

/** The path of a circle. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}
