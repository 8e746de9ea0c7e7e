import type { Building, Money, Seat, SquareIndex } from './quantities.ts';

/** Why a command was refused, with the figures needed to say what would make it legal. */
export type Refusal = Readonly<
  | { code: 'game-over' }
  /** The present wait takes no such command from anyone. */
  | { code: 'not-now' }
  | { code: 'not-your-move' }
  | { code: 'not-in-game'; seat: Seat }
  | {
      code: 'not-in-rules';
      feature: 'bail' | 'free-moves' | 'raising-money' | 'mortgages' | 'trading' | 'resigning';
    }
  | { code: 'not-an-amount' }
  | { code: 'not-enough-cash'; seat: Seat; needed: Money }
  | { code: 'not-in-jail' }
  | { code: 'too-few-jail-cards'; seat: Seat; needed: number }
  | { code: 'not-a-deed'; square: SquareIndex }
  | { code: 'not-a-street'; square: SquareIndex }
  | { code: 'not-owner'; seat: Seat; square: SquareIndex }
  /** In these five, `square` is the street that stands in the way. */
  | { code: 'group-incomplete'; square: SquareIndex }
  | { code: 'group-mortgaged'; square: SquareIndex }
  | { code: 'group-has-buildings'; square: SquareIndex }
  | { code: 'uneven-building'; square: SquareIndex }
  | { code: 'uneven-selling'; square: SquareIndex }
  | { code: 'takes-no-buildings'; square: SquareIndex }
  | { code: 'fully-built'; square: SquareIndex }
  | { code: 'bank-has-none'; building: Building }
  | { code: 'nothing-to-sell'; square: SquareIndex }
  | { code: 'already-mortgaged'; square: SquareIndex }
  | { code: 'not-mortgaged'; square: SquareIndex }
  | { code: 'bid-too-low'; lowest: Money }
  | { code: 'bid-needs-street'; building: Building }
  | { code: 'bid-takes-no-street' }
  | { code: 'wrong-building'; square: SquareIndex; building: Building }
  | { code: 'building-auction' }
  | { code: 'offer-limit'; limit: number }
  | { code: 'offer-to-self' }
  | { code: 'offer-empty' }
  | { code: 'square-repeated'; square: SquareIndex }
  | { code: 'not-the-maker' }
  /** `seat` would be left with less than the `interest` on mortgaged deeds that they receive. */
  | { code: 'interest-uncovered'; seat: Seat; interest: Money }
  /** After the trade, `seat` would be `short` of their debt. */
  | { code: 'debt-uncovered'; seat: Seat; short: Money }
  | { code: 'can-raise-debt'; debt: Money; canRaise: Money }
  | { code: 'cannot-raise-debt'; debt: Money; canRaise: Money }
  | { code: 'not-in-transfer'; square: SquareIndex }
  | { code: 'debt-unpaid' }
  | { code: 'stop-already-proposed' }
  /** `squares` are those that the roll does reach. */
  | { code: 'off-route'; square: SquareIndex; squares: readonly SquareIndex[] }
>;
