import type { Display } from './display.ts';
import { fitted, styled, type Line } from './line.ts';
import type { Style } from './style.ts';

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar that fills a share of a width, to an eighth of a cell where the terminal can show that. */
export function bar(share: number, width: number, style: Style, { unicode }: Display): Line {
  const cells = Math.min(share || 0, 1) * width;
  const eighths = unicode ? Math.round(cells * 8) : Math.round(cells) * 8;
  return fitted(styled('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7], style), width);
}
