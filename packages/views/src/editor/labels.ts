import type { Card, Deed, Square } from '@freehold/engine';
import type { SheetColumn } from '@freehold/formats';
import { capitalized, t } from '@freehold/i18n';
import { describeLevel } from '@freehold/narration';
import { rentsOf } from './suggestions.ts';

/** The kinds of square, in the order to offer them. */
export const KIND_LABELS: Readonly<Record<Square['kind'], string>> = {
  street: t`Street`,
  railroad: t`Railroad`,
  utility: t`Utility`,
  chance: t`Chance card`,
  chest: t`Chest card`,
  tax: t`Tax`,
  bonus: t`Bonus`,
  jail: t`Jail`,
  'go-to-jail': t`Go to jail`,
  'free-parking': t`Free parking`,
  blank: t`Nothing happens`,
  go: t`Go`,
};

/** What a card can do, in the order to offer it. */
export const EFFECT_LABELS: Readonly<Record<Card['effect'], string>> = {
  collect: t`Collect from the bank`,
  pay: t`Pay the bank`,
  'collect-from-each-player': t`Collect from each player`,
  'pay-each-player': t`Pay each player`,
  repairs: t`Pay for each building`,
  'pay-or-draw': t`Pay, or draw another card`,
  advance: t`Go on to a square`,
  'move-back-to': t`Go back to a square`,
  'advance-nearest': t`Go on to the next railroad or utility`,
  'move-forward': t`Move some squares forwards`,
  'move-back': t`Move some squares back`,
  'go-to-jail': t`Go to jail`,
  'get-out-of-jail': t`Get out of jail`,
};

/** What a column of a spreadsheet can hold. */
export const COLUMN_LABELS: Readonly<Record<SheetColumn, string>> = {
  name: t`The square’s name`,
  kind: t`Its kind`,
  group: t`Its group`,
  colour: t`Its colour`,
  price: t`Its price`,
  // eslint-disable-next-line no-restricted-syntax -- it is the column's key, and is not shown
  'house cost': t`The price of a house`,
  rent: t`Its rent`,
  '1 house': t`Rent with 1 house`,
  '2 houses': t`Rent with 2 houses`,
  '3 houses': t`Rent with 3 houses`,
  '4 houses': t`Rent with 4 houses`,
  hotel: t`Rent with a hotel`,
  amount: t`The amount of a tax or a bonus`,
  percent: t`The percent of a tax`,
  position: t`Its place on the ring`,
};

/** What each of a deed's rents is for. */
export function rentLabelsOf(deed: Deed): string[] {
  return rentsOf(deed).map((_, place) => {
    if (deed.kind !== 'street') return t`With ${place + 1} owned`;
    return place === 0 ? t`Rent` : capitalized(describeLevel(place));
  });
}
