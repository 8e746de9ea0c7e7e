import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';

const ORANGES = [16, 18, 19];

/** Ada holds the reds, and the one orange street that Bo lacks. It is her roll. */
export const BEFORE_THE_GIFT = given({
  players: [
    { name: 'Ada', cash: 500, at: 13, owns: holding([16, 21, 23, 24]) },
    { name: 'Bo', bot: 'steady', cash: 1500, owns: holding([18, 19]) },
  ],
  dice: [[1, 2]],
});

/** Ada and Bo each hold the street that the other lacks, and Ada one that Cy lacks. It is her roll. */
export const BEFORE_THE_SWAP = given({
  players: [
    { name: 'Ada', at: 10, owns: holding([11, 13, 16, 18, 21, 26]) },
    { name: 'Bo', bot: 'steady', owns: holding([19, 23, 24]) },
    { name: 'Cy', bot: 'steady', owns: holding([14, 27, 29]) },
    { name: 'Di', bot: 'steady', owns: holding([5, 15, 25, 35]) },
  ],
  dice: [[4, 6]],
});

/** Cy has houses. Ada and Bo could each have a group too, by a swap, but she only rolls. */
export const NEVER_OFFERED = given({
  players: [
    { name: 'Ada', at: 10, cash: 2000, owns: holding([6, 16, 18]) },
    { name: 'Bo', bot: 'steady', cash: 1000, owns: holding([8, 9, 19]) },
    { name: 'Cy', bot: 'steady', cash: 500, owns: holding([31, 32, 34], 2) },
  ],
  dice: [[4, 6]],
}).after('roll');

/** She gives it to him at step 1, he builds hotels, and she lands there. All that is left is to go bankrupt. */
export const RUINED = BEFORE_THE_GIFT.after(
  { type: 'offer', seat: 0, to: 1, give: { ...NO_ITEMS, squares: [16] }, get: NO_ITEMS },
  'accept',
  ...Array.from(
    { length: 15 },
    (_, house) => ({ type: 'build', seat: 1, square: ORANGES[house % 3] }) as const,
  ),
  'roll',
);
