import {
  deedsHeldIn,
  groupOf,
  interestOnMortgaged,
  mortgageValue,
  type GameState,
  type Items,
  type Money,
  type Offer,
  type SquareIndex,
} from '@freehold/engine';
import { roundUnit } from '../habits/amounts.ts';
import { completesGroup } from '../habits/groups.ts';
import { withCash, refusedLike } from '../habits/manners.ts';
import { isSpare, readyFunds } from '../habits/raising.ts';
import { gainsFrom, type Market } from './market.ts';

/** What an offer at list prices adds, as a share of an average price, to be worth a rival's while. */
const SWEETENER = 0.13;
/** What it first asks for a deed that the buyer collects, in list prices. The last street of a group is worth about that. */
const ASKING_PRICE = 5;
/** The most of a trade's joint gain that it will ever offer the other side. */
const WIDEST_SHARE = 0.6;
/** How much less a deal appeals when it cannot be paid for as it stands. It may yet be, with a deed thrown in. */
const UNPAYABLE = 0.1;

/** An exchange with a price on it. */
export interface Deal {
  readonly market: Market;
  readonly offer: Offer;
  /** What the player gains at that price, in money. */
  readonly gain: Money;
  /** That gain, marked down if the rival is unlikely to agree. */
  readonly appeal: Money;
  /** Whether the player can pay enough for the rival to gain. */
  readonly isPayable: boolean;
}

/**
 * Puts a price on an exchange. The rival always gains by some fair measure: at first by list prices or by the position
 * value, whichever costs less, and after each refusal by a larger share of what the two sides gain together. One pass
 * gives a rough price, and each further pass corrects it.
 */
export function priced(market: Market, exchange: Offer, passes: number): Deal {
  const { state, economy, tactics } = market.outlook;
  const refusals = refusedLike(market.standing, exchange).length;
  const share = Math.min(tactics.openingShare + refusals * tactics.concession, WIDEST_SHARE);
  const atList = openingPrice(market, exchange);
  const cap = refusals === 0 ? atList : Infinity;
  const most = budgetFor(market, exchange);
  const least = -rivalsBudgetFor(market, exchange);

  let paid = Math.max(Math.min(atList, most), least);
  let [gain, rivalsGain, steepness, lastExcess, step] = [0, 0, 1, 0, 0];
  for (let pass = 0; pass < passes; pass++) {
    const { mine, theirs } = gainsFrom(market, exchange, paid);
    const excess = theirs - share * Math.max(mine + theirs, 0);
    if (pass > 0) steepness = Math.max((excess - lastExcess) / step, 0.25);
    step = Math.max(Math.min(paid - excess / steepness, cap, most), least) - paid;
    lastExcess = excess;
    paid += step;
    gain = mine - step;
    rivalsGain = theirs + step;
    if (Math.abs(step) < 1) break;
  }

  const isPayable = least <= most && (rivalsGain > 0 || paid >= cap);
  const willingness = rivalsGain > 0 ? 1 : tactics.hopefulness / (1 + market.refused.length);
  const odds = (isPayable ? willingness : UNPAYABLE) * (hasMortgages(state, exchange) ? tactics.wariness : 1);
  if (!isPayable) gain -= Math.max(Math.min(-rivalsGain, cap - paid), 0);
  const unit = roundUnit(economy.unit);
  const offer = withCash(exchange, Math.min(Math.ceil(paid / unit) * unit, most));
  return { market, offer, gain, appeal: gain > 0 ? odds * gain : gain, isPayable };
}

/** List prices and a little more. Like any seller, it asks above them for a deed that the buyer collects. */
function openingPrice({ outlook: { state, economy }, rival }: Market, { give, get }: Offer): Money {
  const isWanted =
    get.squares.length === 0 &&
    give.squares.some((deed) => deedsHeldIn(state, groupOf(state, deed), rival) > 0);
  return (
    worthOf(state, get) - (isWanted ? ASKING_PRICE : 1) * worthOf(state, give) + SWEETENER * economy.unit
  );
}

/** Its cash and, for a first offer that completes a group in its own turn, what its other loose deeds can raise. */
function budgetFor({ outlook: { state }, seat, refused }: Market, exchange: Offer): Money {
  const { give, get } = exchange;
  const interest = interestOnMortgaged(state, get.squares);
  if (state.wait?.to !== 'end' || refused.length > 1 || !completesGroup(state, seat, get, give))
    return state.players[seat].cash - interest;
  let budget = readyFunds(state, seat) - interest;
  for (const deed of state.players[seat].deeds)
    if (isSpare(state, seat, deed) && isAtStake(state, deed, exchange)) budget -= mortgageValue(state, deed);
  return budget;
}

/** A rival can be expected to part with the last of their cash only for a whole group. */
function rivalsBudgetFor({ outlook: { state, economy }, rival }: Market, { give, get }: Offer): Money {
  const { cash } = state.players[rival];
  const kept = completesGroup(state, rival, give, get) ? 0 : Math.min(Math.ceil(economy.unit), cash);
  return cash - kept - interestOnMortgaged(state, give.squares);
}

/** Whether a deed is handed over in a trade, or is in a group that the trade adds to. */
export function isAtStake(
  { layout: { groupOf } }: GameState,
  deed: SquareIndex,
  { give, get }: Offer,
): boolean {
  return give.squares.includes(deed) || get.squares.some((other) => groupOf[other] === groupOf[deed]);
}

/** The deeds' part in net worth, and half a fine for each jail card. */
function worthOf({ layout, mortgaged, rules }: GameState, { squares, cards }: Items): Money {
  let worth = (cards * rules.jailFine) / 2;
  for (const deed of squares) worth += layout.prices[deed] / (mortgaged[deed] ? 2 : 1);
  return worth;
}

function hasMortgages({ mortgaged }: GameState, { give, get }: Offer): boolean {
  return give.squares.some((deed) => mortgaged[deed]) || get.squares.some((deed) => mortgaged[deed]);
}
