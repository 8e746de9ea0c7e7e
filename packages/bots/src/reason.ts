/** Every reason that a computer player gives for a move. Narration turns one into a sentence. */
export const REASONS = [
  'nothing-else',
  'by-chance',
  'by-habit',
  'agrees-to-stop',
  'plays-on',

  'worth-the-price',
  'completes-group',
  'blocks-group',
  'keeps-reserve',
  'cannot-afford',
  'cheaper-at-auction',
  'too-dear',
  'drives-price',

  'raises-rent',
  'three-houses',
  'starves-rivals',
  'restores-rent',
  'frees-group',
  'funds-building',
  'funds-purchase',
  'funds-trade',

  'deeds-for-sale',
  'safe-to-leave',
  'safer-in-jail',
  'saves-the-fine',

  'goes-to-buy',
  'best-route',
  'cheaper-to-pay',
  'better-to-draw',
  'least-loss',
  'cannot-pay',

  'both-complete',
  'fair-trade',
  'asks-more',
  'gives-too-much',
  'helps-rival-more',
  'not-trading',
] as const;

/** Why a computer player made a move. It is only a code, so that simulation pays nothing for it. */
export type Reason = (typeof REASONS)[number];
