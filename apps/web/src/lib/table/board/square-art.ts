import type { Square } from '@freehold/engine';
import { disc, PALETTE, type Shape } from './shapes.ts';

const { INK, PAPER, BRASS, WOOD } = PALETTE;

const DRAWINGS = {
  go: [
    ['M11 27a13 13 0 0 1 26 0z', BRASS],
    ['M24 4v5M10 9l3 4M38 9l-3 4M3 21l4 1.5M45 21l-4 1.5', BRASS, 2.6],
    ['M2 36l12-9v5.5h32L42 36l4 3.5H14V45z', 'var(--accent)'],
  ],
  jail: [
    ['M8 43V21a16 16 0 0 1 32 0v22z', 'light-dark(#f3d9a4, #4d4329)'],
    ['M8 43V21a16 16 0 0 1 32 0v22M16 8v35M24 5v38M32 8v35M8 23h32M4 43h40', INK, 2.6],
    ['M27 29h10v9H27z', BRASS],
    [disc(32, 33.5, 1.5), '#3d4450'],
  ],
  'free-parking': [
    ['M16 24v19', WOOD, 3.4],
    [`${disc(16, 13, 9.5)}${disc(9.5, 21, 7.5)}${disc(22.5, 21, 7.5)}`, 'var(--house)'],
    [disc(39, 10, 4.5), BRASS],
    ['M26 32h18M25 37h20M28 32v11M42 32v11', WOOD, 2.6],
    ['M3 43.5h43', 'var(--house)', 2.4],
  ],
  'go-to-jail': [
    ['M15 22v-7a9 9 0 0 1 18 0v7', INK, 4.4],
    ['M12 21h24a4 4 0 0 1 4 4v15a4 4 0 0 1-4 4H12a4 4 0 0 1-4-4V25a4 4 0 0 1 4-4z', 'var(--hotel)'],
    [`${disc(24, 30, 3.6)}M22.5 31l-1 8h5l-1-8z`, '#fdf8ea'],
  ],
  chance: [
    [
      'M21 8c1.5 11 6 15.5 17 17-11 1.5-15.5 6-17 17-1.5-11-6-15.5-17-17 11-1.5 15.5-6 17-17z',
      'var(--chance)',
    ],
    [
      `M37 3c.7 5 2.3 6.8 7.5 7.5-5.2.7-6.8 2.5-7.5 7.5-.7-5-2.3-6.8-7.5-7.5C34.7 9.8 36.3 8 37 3z${disc(38, 38, 2.6)}`,
      BRASS,
    ],
  ],
  chest: [
    [
      'M5 22v-2A11 11 0 0 1 16 9h16a11 11 0 0 1 11 11v2zM5 24h38v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2z',
      'var(--chest)',
    ],
    ['M11.5 10l3.5-1v31h-3.5zM33 9l3.5 1v30H33zM20 19h8v9l-4 3-4-3z', BRASS],
    [disc(24, 24.5, 1.7), '#3d4450'],
  ],
  tax: [
    ['M9 4h26v38l-4.3-3-4.4 3-4.3-3-4.3 3-4.4-3L9 42z', INK],
    ['M15 12h14M15 19h14M15 26h7', PAPER, 2.4],
    [disc(35, 34, 10), BRASS],
    ['M30.5 34h9', '#6b4708', 2.8],
  ],
  bonus: [
    ['M5 31h24v6c0 2.8-5.4 5-12 5S5 39.8 5 37z', 'light-dark(#b9862a, #a87a22)'],
    ['M5 23h24v7c0 2.8-5.4 5-12 5S5 32.8 5 30z', 'light-dark(#d09c35, #c4932f)'],
    ['M5 23a12 5 0 1 0 24 0a12 5 0 1 0-24 0z', BRASS],
    [disc(34, 15, 11), 'var(--house)'],
    ['M29 15h10M34 10v10', '#fdf8ea', 3],
  ],
  airport: [
    [
      'M24 3c2 0 3.2 3 3.2 6v9L45 29v4.500L27.2 28v9l5 4v3.500L24 42l-8.2 2.500V41l5-4v-9L3 33.500V29l17.8-11V9c0-3 1.2-6 3.2-6z',
      INK,
    ],
    [disc(24, 10, 1.8), BRASS],
  ],
  railroad: [
    [
      'M27 11h18v3h-2v20H9a4 4 0 0 1-4-4v-5a4 4 0 0 1 4-4h1l-2-8h9l-2 8h4a3 3 0 0 1 6 0h4v-7h-2zM7 32l-5 8h7z',
      INK,
    ],
    ['M32.5 16h7v7h-7z', BRASS],
    [`${disc(35, 35, 8.2)}${disc(14, 38, 5)}${disc(23, 38, 5)}`, PAPER],
    [`${disc(35, 35, 5.6)}${disc(14, 38, 2.7)}${disc(23, 38, 2.7)}`, INK, 2.6],
    [`${disc(14, 8, 2.4)}${disc(20.5, 5.5, 3.2)}`, 'var(--line-strong)'],
  ],
  power: [
    [disc(24, 24, 18), BRASS],
    ['M27.5 9L14 27h8.5l-2 12L34 21h-8.5z', '#3d4450'],
  ],
  water: [
    ['M24 4c7 9.5 14 16.5 14 25.5a14 14 0 0 1-28 0C10 20.5 17 13.5 24 4z', 'var(--chest)'],
    ['M16.5 30a7.5 7.5 0 0 0 7 7', PAPER, 2.6],
  ],
} satisfies Record<string, Shape[]>;

const WATER = /water|well|canal|river|wasser|\beaux?\b|\baguas?\b|acqua/i;
const AIRPORT = /airport|a[eé]rop|flughafen/i;

/** The drawing on a square. Streets and blank squares have none. */
export function drawingOf({ kind, name }: Pick<Square, 'kind' | 'name'>): readonly Shape[] {
  if (kind === 'street' || kind === 'blank') return [];
  if (kind === 'utility') return WATER.test(name) ? DRAWINGS.water : DRAWINGS.power;
  if (kind === 'railroad' && AIRPORT.test(name)) return DRAWINGS.airport;
  return DRAWINGS[kind];
}
