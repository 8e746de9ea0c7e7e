import { NO_ITEMS, type GameState, type Money, type Offer, type Seat } from '@freehold/engine';
import { afterTrade, withDebtsCharged } from './imagine.ts';
import { valueTo, type Mind } from './mind.ts';

/** A figure for each side of a trade. */
export interface Sides {
  readonly mine: number;
  readonly theirs: number;
}

/** The player and one rival, about to trade. */
export interface Bargain {
  readonly mind: Mind;
  readonly rival: Seat;
  /** The position with any debts charged. */
  readonly start: GameState;
  /** What it is worth to each as things stand, and what a unit of money between them does to that. */
  readonly before: Sides;
  readonly slope: Sides;
}

/** However decided the game, an average price is taken to be worth this much in log odds. */
const LEAST_SLOPE = 0.02;
/** The parts of its cash that `gainByGifts` tries. */
const GIFTS = [0.02, 0.06, 0.15, 0.3, 0.5, 0.75, 1];

/** Gets ready to weigh trades with a rival. */
export function bargainOf(mind: Mind, rival: Seat): Bargain {
  const start = withDebtsCharged(mind.state);
  const unit = start.layout.averagePrice + 1;
  const table = { mind, rival, start };
  const before = valuesAfter(table, nothingWith(table), 0);
  const paid = start.players[mind.seat].cash >= start.players[rival].cash ? unit : -unit;
  const after = valuesAfter(table, nothingWith(table), paid);
  const slope = {
    mine: Math.max((before.mine - after.mine) / paid, LEAST_SLOPE / unit),
    theirs: Math.max((after.theirs - before.theirs) / paid, LEAST_SLOPE / unit),
  };
  return { mind, rival, start, before, slope };
}

/** What each side gains, by the judge, if the deeds and cards of an offer change hands and the player pays `paid`. */
export function gainsAt(bargain: Bargain, exchange: Offer, paid: Money): Sides {
  const { mine, theirs } = valuesAfter(bargain, exchange, paid);
  return { mine: mine - bargain.before.mine, theirs: theirs - bargain.before.theirs };
}

/**
 * The most that the player would seem to gain by just handing the rival cash, which is mostly 0. A trade must beat it,
 * or a chain of trades could end where it began with the player poorer.
 */
export function gainByGifts(bargain: Bargain): number {
  const cash = Math.max(bargain.start.players[bargain.mind.seat].cash, 0);
  return Math.max(0, ...GIFTS.map((part) => gainsAt(bargain, nothingWith(bargain), part * cash).mine));
}

type Table = Pick<Bargain, 'mind' | 'rival' | 'start'>;

/** An offer of nothing for nothing. */
export function nothingWith({ mind, rival }: Table): Offer {
  return { from: mind.seat, to: rival, give: NO_ITEMS, get: NO_ITEMS };
}

function valuesAfter({ mind, rival, start }: Table, exchange: Offer, paid: Money): Sides {
  const position = afterTrade(start, exchange, paid);
  const chances = mind.judge(position);
  return {
    mine: valueTo(mind.seat, position, chances, mind.style),
    theirs: valueTo(rival, position, chances, mind.style),
  };
}
