import { disc, PALETTE, type Shape } from './shapes.ts';

const { INK, PAPER, BRASS, WOOD } = PALETTE;
const RED = 'var(--hotel)';
const GREEN = 'var(--house)';
const BLUE = 'var(--chest)';
const ORANGE = '#f29230';
const PINK = '#e26aab';
const SKY = '#8fd0ee';
const CREAM = '#fdf8ea';

/* eslint-disable no-restricted-syntax -- the keys are the names on a board, which are not translated */
/** A picture for each place on the children's board, for players who cannot yet read its name. */
export const PICTURES: Readonly<Record<string, readonly Shape[]>> = {
  Sandpit: [
    ['M2 43c6-13 38-13 44 0z', BRASS],
    ['M10 18a9 10 0 0 1 18 0', INK, 2],
    ['M8 18h22l-3 19H11z', RED],
    ['M40 8l-3 18M36.5 7.500l7 1', BLUE, 3],
    ['M32 25l10 1.500c0 7-3 10-6.5 10S31 32 32 25z', BLUE],
  ],
  'Mud Pies': [
    ['M7 31c0-20 34-20 34 0z', WOOD],
    ['M3 31h42l-5 10H8z', SKY],
    ['M24 17V10', GREEN, 2.4],
    [`${disc(20.5, 7, 3)}${disc(27.5, 7, 3)}${disc(24, 4, 3)}${disc(24, 10, 3)}`, PINK],
    [`${disc(24, 7, 2)}${disc(16, 25, 1.5)}${disc(25, 23, 1.5)}${disc(33, 26, 1.5)}`, BRASS],
  ],
  'Duck Pond': [
    [`${disc(31, 14, 8)}M5 20c6 5 14 4 21 0h10c6 7 3 18-9 18H18C9 38 5 30 5 20z`, '#f4c62c'],
    ['M38 12l8 3-8 3z', ORANGE],
    [disc(33, 12, 1.5), '#3d4450'],
    ['M3 39q5-4 10.5 0t10.5 0 10.5 0 10.5 0', BLUE, 4],
  ],
  'Splash Pool': [
    ['M6 28h36a4 4 0 0 1 0 8H6a4 4 0 0 1 0-8z', BLUE],
    ['M6 36h36a4 4 0 0 1 0 8H6a4 4 0 0 1 0-8z', BRASS],
    ['M24 24V10M18 24c0-6-3-9-8-10M30 24c0-6 3-9 8-10', SKY, 3.4],
    [`${disc(24, 4, 2.2)}${disc(5, 17, 2.2)}${disc(43, 17, 2.2)}`, SKY],
  ],
  Hopscotch: [
    ['M18 3h12v10H18zM18 25h12v10H18z', PINK],
    ['M11 14h12.500v10H11zM24.5 36H37v10H24.500z', SKY],
    ['M24.5 14H37v10H24.500zM11 36h12.500v10H11z', BRASS],
    [disc(24, 30, 2.4), CREAM],
  ],
  'Hula Hoops': [
    [disc(18, 20, 14), PINK, 3.6],
    [disc(30, 28, 14), BLUE, 3.6],
  ],
  Seesaw: [
    ['M24 26l9 16H15z', BLUE],
    ['M4 34l40-16M12 30l-2.5-7M36 21l-2.5-7', RED, 4],
    [disc(24, 26, 3), BRASS],
  ],
  Swings: [
    ['M18 8v25M30 8v25', INK, 1.8],
    ['M4 43L10 7h28l6 36', RED, 3.6],
    ['M15 34h18', WOOD, 4],
  ],
  Tunnel: [
    ['M2 41c0-40 44-40 44 0z', GREEN],
    ['M11 41V33a13 13 0 0 1 26 0v8z', RED],
    ['M16 41v-8a8 8 0 0 1 16 0v8z', '#3d4450'],
  ],
  'Big Slide': [
    ['M6 43V6h10v37M6 22h10M6 29h10M6 36h10', BLUE, 2.6],
    ['M6 14h11c12 0 9 27 27 27', RED, 5],
  ],
  'Rope Bridge': [
    ['M6 14q18 16 36 0M14 20v13M24 22v13M34 20v13', ORANGE, 2],
    ['M6 28q18 14 36 0M6 9v34M42 9v34', WOOD, 4],
  ],
  Trampoline: [
    ['M9 36v8M39 36v8', INK, 2.6],
    ['M3 34a21 6 0 1 0 42 0a21 6 0 1 0-42 0z', BLUE],
    ['M9 33.500a15 3.2 0 1 0 30 0a15 3.2 0 1 0-30 0z', '#3d4450'],
    ['M15 8l9 5 9-5M24 13v5M18 24l6-6 6 6', RED, 3],
    [disc(24, 6, 3.8), BRASS],
  ],
  'Secret Den': [
    ['M20 4l8 12M28 4l-8 12', WOOD, 2.4],
    ['M24 10l21 33H3z', ORANGE],
    ['M24 25l8 18H16z', '#3d4450'],
  ],
  'Tree House': [
    ['M24 28v16', WOOD, 6],
    [`${disc(24, 14, 12)}${disc(12, 22, 10)}${disc(36, 22, 10)}`, GREEN],
    ['M15 19h18v14H15z', BRASS],
    ['M11 20l13-11 13 11z', RED],
    ['M21 24h6v9h-6z', WOOD],
  ],
  'Pirate Ship': [
    ['M23 4v28', WOOD, 2.4],
    ['M24 3l10 3.500L24 10z', RED],
    ['M13 12h21c3 5 3 11 0 16H13c3-5 3-11 0-16z', INK],
    [disc(25, 20, 3.4), PAPER],
    ['M3 28l8 3h26l8-3-7 15H10z', WOOD],
    [`${disc(16, 37, 1.8)}${disc(24, 37, 1.8)}${disc(32, 37, 1.8)}`, BRASS],
  ],
  'Bouncy Castle': [
    ['M14 22h20v16H14z', BRASS],
    ['M5 16h10v22H5zM33 16h10v22H33zM19 38v-5a5 5 0 0 1 10 0v5z', RED],
    ['M3 17l7-13 7 13zM31 17l7-13 7 13zM6 37h36a4 4 0 0 1 0 8H6a4 4 0 0 1 0-8z', BLUE],
  ],
  'Ice Cream Van': [
    ['M14 24h20L24 46z', BRASS],
    [`${disc(24, 16, 10)}${disc(16, 23, 4)}${disc(24, 24, 4)}${disc(32, 23, 4)}`, PINK],
    [disc(26, 5, 3), RED],
  ],
  'Sweet Shop': [
    ['M15 24L3 15v18zM33 24l12-9v18z', PINK],
    [disc(24, 24, 12), RED],
    ['M19 15q5 9 0 18M27 14q5 10 0 20', CREAM, 2.6],
  ],
  'Piggy Bank': [
    [disc(22, 8, 5), BRASS],
    [
      'M5 27a18 14 0 1 1 36 0a18 14 0 1 1-36 0zM38 22h8v10h-8zM28 17l7-8 3 12zM11 35h7v9h-7zM28 35h7v9h-7z',
      PINK,
    ],
    [`${disc(34, 23, 1.6)}M17 16h10v2H17z`, '#3d4450'],
  ],
};
