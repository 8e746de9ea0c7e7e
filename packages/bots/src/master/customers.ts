// Nobody tells `master` whom it faces. It knows five ways in which players price a trade, and guesses from the offers
// that a rival has made and refused which is theirs.
import {
  deedsHeldIn,
  groupOf,
  interestOnMortgaged,
  reversed,
  type GameState,
  type Items,
  type Money,
  type Offer,
  type Seat,
} from '@freehold/engine';
import { gainsFrom, marketOf, type Market } from '../expert/market.ts';
import { listValue } from '../habits/groups.ts';
import { cashPaid, refusedLike, rejectedLike } from '../habits/manners.ts';
import { spareCash } from '../steady/reserve.ts';
import { STEADY } from '../steady/temperament.ts';
import { appraise, gainAt } from '../steady/worth.ts';
import { gainsAt, type Bargain, type Sides } from './bargain.ts';
import { glanceAt } from './mind.ts';

/** The ways to price a trade, and how common each is taken to be. */
const WAYS = { byList: 0.1, likeForLike: 0.1, byGroups: 0.25, byPosition: 0.35, byChances: 0.2 };
const LIKE_FOR_LIKE = 1;

/** What someone who goes by list prices wants on top of them, in average prices. */
const SWEETENER = 0.15;
/** Nobody settles for less of the joint gain than this. */
const LEAST_SHARE = 0.1;
/** Even an offer that suits a rival's way is taken only this often. */
const RELIABILITY = 0.9;
const OFFERS_RECALLED = 8;

/** What the player believes of a rival. */
export interface Customer {
  readonly bargain: Bargain;
  /** The trade as the rival would see it at a glance. */
  readonly market: Market;
  /** In the order of `WAYS`: how likely each is to be theirs. */
  readonly belief: readonly number[];
  /** The player's offers whose refusal by this rival still stands, and the rival's. */
  readonly refused: readonly Offer[];
  readonly turnedDown: readonly Offer[];
}

/** What it would take for a rival to agree to an exchange. */
export interface Quote {
  /** In the order of `WAYS`: the least that the player must pay. It is negative if they would be paid. */
  readonly prices: readonly Money[];
  /** How far off those may be. */
  readonly doubt: Money;
  /** One price at which the judge was asked, and its answer. */
  readonly tried: Money;
  readonly gains: Sides;
}

/** Sizes up a rival. `open` is an offer of theirs that awaits an answer. */
export function customerOf(bargain: Bargain, open?: Offer): Customer {
  const { mind, rival } = bargain;
  const { state, seat } = mind;
  const between = (from: Seat, to: Seat): Offer[] =>
    state.standingRefusals.filter((offer) => offer.from === from && offer.to === to);
  const [refused, turnedDown] = [between(seat, rival), between(rival, seat)];
  const belief = Object.values(WAYS);
  const customer = {
    bargain,
    market: marketOf(glanceAt(state, rival), rival, seat),
    belief,
    refused,
    turnedDown,
  };
  const weigh = (offer: Offer, standoffs: number, likelihood: (hope: number) => number): void => {
    const quote = quoteFor(customer, offer, standoffs);
    belief.forEach((_, way) => (belief[way] *= likelihood(hopeBy(way, quote, cashPaid(offer)))));
  };
  refused.forEach((offer, place) => {
    if (place >= refused.length - OFFERS_RECALLED)
      weigh(offer, refusedLike(refused.slice(0, place), offer).length, (hope) => 1 - RELIABILITY * hope);
  });
  for (const offer of [...turnedDown, ...(open ? [open] : [])].slice(-3))
    weigh(reversed(offer), Infinity, (hope) => 1 - RELIABILITY * (1 - hope));
  const total = belief.reduce((sum, weight) => sum + weight);
  return { ...customer, belief: belief.map((weight) => weight / total) };
}

/** The least that each way of pricing would take for an exchange, after so many refusals of its like on either side. */
export function quoteFor(
  customer: Customer,
  exchange: Offer,
  standoffs = standoffsOver(customer, exchange),
): Quote {
  const { bargain, market } = customer;
  const { state, style } = bargain.mind;
  const { from, to, give, get } = exchange;
  const unit = state.layout.averagePrice;
  const share = Math.max(style.rivalShare - standoffs * style.concession, LEAST_SHARE);
  const [given, got] = [listValue(state, give) - give.cash, listValue(state, get) - get.cash];
  const interest = interestOnMortgaged(state, give.squares);
  const cash = state.players[to].cash - interest;
  const excess = (theirs: number, mine: number): number =>
    theirs - Math.max(share * (theirs + mine), unit / 12);

  const turned = reversed(exchange);
  const byPosition = solve(got - given, (paid) => {
    const sides = gainsFrom(market, turned, -paid);
    return excess(sides.mine, sides.theirs);
  });
  const [theirs, mine] = [appraise(state, to, give, get, STEADY), appraise(state, from, get, give, STEADY)];
  const byGroups = solve(got - given, (paid) => {
    const gain = gainAt(theirs, -paid);
    return Math.min(gain, (gain - STEADY.fairShare * gainAt(mine, paid)) / (1 + STEADY.fairShare));
  });
  const tried = Math.max(Math.min(byPosition, state.players[from].cash), -cash);
  const gains = gainsAt(bargain, exchange, tried);
  const { slope } = bargain;
  const wanted = Math.max(style.ownShare * (gains.mine + gains.theirs), style.acceptGain);
  const byChances =
    tried + (wanted - gains.theirs) / ((1 - style.ownShare) * slope.theirs + style.ownShare * slope.mine);

  const prices = [
    Math.max(got - given + SWEETENER * unit, Math.min(unit - cash, 0)),
    isLikeForLike(state, exchange)
      ? state.layout.prices[get.squares[0]] - state.layout.prices[give.squares[0]]
      : Infinity,
    Math.max(byGroups, interest - Math.max(spareCash(state, to, STEADY), 0)),
    byPosition,
    byChances,
  ];
  const doubt = style.doubt * unit + style.doubtOfStakes * (given + got + Math.abs(tried)) + 0.01;
  return { prices, doubt, tried, gains };
}

/** The chance that the rival takes a quoted exchange at a price. */
export function hopeAt({ belief }: Customer, quote: Quote, paid: Money): number {
  let hope = 0;
  for (let way = 0; way < belief.length; way++) hope += belief[way] * hopeBy(way, quote, paid);
  return hope;
}

/** The prices worth trying: those that each likely way of pricing would just take, and would surely take. */
export function pricesToTry({ belief }: Customer, { prices, doubt }: Quote): Money[] {
  return prices.flatMap((price, way) => {
    if (belief[way] < 0.03 || price === Infinity) return [];
    return way === LIKE_FOR_LIKE ? [price] : [price + doubt, price + 3 * doubt];
  });
}

/** Someone who swaps like for like wants the difference in list prices, and suspects any other sum. */
function hopeBy(way: number, { prices, doubt }: Quote, paid: Money): number {
  if (way === LIKE_FOR_LIKE) return paid === prices[way] ? 1 : 0;
  return 1 / (1 + Math.exp((prices[way] - paid) / doubt));
}

/** One deed for another, each the last that its receiver lacks of a group. */
function isLikeForLike(state: GameState, { from, to, give, get }: Offer): boolean {
  const isLast = (seat: Seat, { squares, cards }: Items): boolean =>
    squares.length === 1 &&
    cards === 0 &&
    deedsHeldIn(state, groupOf(state, squares[0]), seat) === groupOf(state, squares[0]).squares.length - 1;
  return isLast(from, get) && isLast(to, give);
}

function standoffsOver({ bargain, refused, turnedDown }: Customer, exchange: Offer): number {
  const repeats = refused.length > 0 ? rejectedLike(bargain.mind.state, exchange).length : 0;
  return Math.max(repeats, refusedLike(turnedDown, reversed(exchange)).length);
}

/** The price at which a rising function comes to 0, by a few secant steps. Its slope is about 1. */
function solve(start: Money, excessAt: (paid: Money) => number): Money {
  let [paid, last, step] = [start, 0, 0];
  for (let pass = 0; pass < 4; pass++) {
    const excess = excessAt(paid);
    step = -excess / (pass === 0 ? 1 : Math.max((excess - last) / step, 0.25));
    paid += step;
    last = excess;
    if (Math.abs(step) * 200 <= Math.abs(paid) + 1) break;
  }
  return paid;
}
