import { t } from '@freehold/i18n';
import type { Caption } from '@freehold/narration';
import type { Theme } from './stored.ts';

/** Each theme's name, and the question that it asks. */
export const THEME_CAPTIONS: Readonly<Record<Theme, Caption>> = {
  offer: { label: t`Offers`, help: t`Accept this offer?` },
  bid: { label: t`Auctions`, help: t`How high would you bid?` },
  build: { label: t`Building`, help: t`Where do you build?` },
  raise: { label: t`Debts`, help: t`How do you raise it?` },
  trade: { label: t`Trades`, help: t`Find the trade.` },
  jail: { label: t`Jail`, help: t`Stay, or leave?` },
  buy: { label: t`Buying`, help: t`Buy it?` },
  move: { label: t`Moving`, help: t`Which do you choose?` },
};

/** The least rating of a medium puzzle, and of a hard one. */
const [MEDIUM, HARD] = [1100, 1450];

/** A puzzle's rating in a word. */
export function describeDifficulty(rating: number): string {
  return rating >= HARD ? t`Hard` : rating >= MEDIUM ? t`Medium` : t`Easy`;
}
