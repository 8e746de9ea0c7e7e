import type { Money, SquareIndex } from '../quantities.ts';
import type { Options } from '../setup/options.ts';

/** A deed whose `rents` run from a bare street to its highest level. One with a single rent takes no buildings. */
export interface Street {
  readonly kind: 'street';
  readonly name: string;
  readonly group: string;
  readonly price: Money;
  readonly rents: readonly Money[];
  readonly houseCost: Money;
}

/** A deed whose rent goes by how many of its group the owner holds. */
export interface Railroad {
  readonly kind: 'railroad';
  readonly name: string;
  readonly group: string;
  readonly price: Money;
  readonly rents: readonly Money[];
}

/** A deed whose rent is the roll times a multiplier, which goes by how many of its group the owner holds. */
export interface Utility {
  readonly kind: 'utility';
  readonly name: string;
  readonly group: string;
  readonly price: Money;
  readonly multipliers: readonly number[];
}

/** A square that costs its `amount`, or a `percent` of the visitor's assets; then an `amount` above 0 is the most. */
export interface Tax {
  readonly kind: 'tax';
  readonly name: string;
  readonly amount: Money;
  readonly percent?: number;
}

/** A square on which the bank pays whoever lands there. */
export interface Bonus {
  readonly kind: 'bonus';
  readonly name: string;
  readonly amount: Money;
}

/** The two decks, which are also the kinds of the squares that draw from them. */
export const DECK_NAMES = ['chance', 'chest'] as const;

/** One of the two decks. */
export type DeckName = (typeof DECK_NAMES)[number];

/** A square that has no figures of its own. A `blank` one does nothing. */
export interface PlainSquare {
  readonly kind: 'go' | 'jail' | 'go-to-jail' | 'free-parking' | 'blank' | DeckName;
  readonly name: string;
}

/** A square that can be owned. */
export type Deed = Street | Railroad | Utility;

/** One square of the ring. */
export type Square = Deed | Tax | Bonus | PlainSquare;

/** What a card does. With `diceMultiplier`, rent at the nearest deed is a fresh roll times that figure. */
export type CardEffect =
  | { readonly effect: 'advance'; readonly to: SquareIndex }
  | {
      readonly effect: 'advance-nearest';
      readonly kind: 'railroad' | 'utility';
      readonly rentMultiplier?: number;
      readonly diceMultiplier?: number;
    }
  | { readonly effect: 'move-back' | 'move-forward'; readonly spaces: number }
  | { readonly effect: 'move-back-to'; readonly to: SquareIndex }
  | { readonly effect: 'pay-or-draw'; readonly amount: Money; readonly deck: DeckName }
  | { readonly effect: 'go-to-jail' | 'get-out-of-jail' }
  | {
      readonly effect: 'collect' | 'pay' | 'pay-each-player' | 'collect-from-each-player';
      readonly amount: Money;
    }
  | { readonly effect: 'repairs'; readonly house: Money; readonly hotel: Money };

/**
 * One card. Cards that share an `id` do the same thing. In `text`, `{square}`, `{amount}`, `{house}`, `{hotel}`,
 * `{spaces}` and `{deck}` stand for the card's own figures, so that it stays true on a renamed board.
 */
export type Card = { readonly id: string; readonly text: string } & CardEffect;

/** A set of deeds of one kind. `color` is `#rrggbb`. */
export interface Group {
  readonly id: string;
  readonly name: string;
  readonly color: string;
}

/** A whole board, as plain data. Go is square 0. */
export interface Board {
  readonly name: string;
  readonly currency: string;
  /** The sign follows the amount. */
  readonly currencyAfter?: true;
  /** The edition's own options, which a game has unless it chooses others. */
  readonly options?: Partial<Options>;
  readonly groups: readonly Group[];
  readonly squares: readonly Square[];
  readonly decks: Readonly<Record<DeckName, readonly Card[]>>;
}

/** Whether a square is a street that can be built on. */
export function takesBuildings(square: Square): boolean {
  return square.kind === 'street' && square.rents.length > 1;
}

/** Whether a square can be owned. */
export function isDeed(square: Square): square is Deed {
  return square.kind === 'street' || square.kind === 'railroad' || square.kind === 'utility';
}
