import {
  current,
  deedsHeldIn,
  interestOnMortgaged,
  NO_ITEMS,
  NOBODY,
  reversed,
  type GameState,
  type GroupLayout,
  type Items,
  type Money,
  type Offer,
  type Seat,
} from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { roundUnit } from '../habits/amounts.ts';
import { completesGroup, holdingIn, reasonToTrade } from '../habits/groups.ts';
import { cashPaid, isWelcome, mayApproach, mayHaggle, withCash } from '../habits/manners.ts';
import { counter, plain, propose } from '../moves.ts';
import { canSpare, spareCash } from './reserve.ts';
import type { Temperament } from './temperament.ts';
import { appraise, gainAt } from './worth.ts';

/** A gain of less than this is none: it may be an error of rounding. */
const LEAST_GAIN = 1e-3;

/** An offer, and what its maker gains by it. */
interface Deal {
  readonly offer: Offer;
  readonly gain: Money;
}

/** Offers a swap that completes a group for both sides or, failing that, cash for the streets that it lacks. */
export function findTrade(state: GameState, context: BotContext, temperament: Temperament): Move | null {
  const { seat } = context;
  if ((state.round + seat) % temperament.tradesEvery !== 0 || !mayHaggle(state, context)) return null;
  let best: Deal | null = null;
  let hasCash: boolean | undefined;
  const { streetGroups, averagePrice } = state.layout;
  const unit = roundUnit(averagePrice);
  for (let place = 0; place < streetGroups.length; place++) {
    const group = streetGroups[place];
    const rival = sellerOf(state, group, seat);
    if (rival === NOBODY || !mayApproach(state, context, rival)) continue;
    const swap = isShared(state, group, seat, rival) ? wantedBy(state, rival, seat, group) : NO_ITEMS;
    // Nobody parts with a street for nothing.
    if (swap === NO_ITEMS && !(hasCash ??= canSpare(state, seat, unit, temperament))) continue;
    const get = deeds(state, group, rival);
    const deal = splitEvenly(state, { from: seat, to: rival, give: swap, get }, temperament);
    if (deal && (!best || deal.gain > best.gain)) best = deal;
  }
  return best && propose(best.offer, reasonToTrade(state, best.offer));
}

/** Accepts a fair share of the gain. To an unfair offer that completes a group, it counters once. */
export function answerOffer(state: GameState, context: BotContext, temperament: Temperament): Move {
  const { seat } = context;
  const open = current(state, 'offer');
  const mine = reversed(open);
  const gain = gainAt(appraise(state, seat, mine.get, mine.give, temperament), cashPaid(mine));
  const rivalGain = gainAt(appraise(state, mine.to, mine.give, mine.get, temperament), -cashPaid(mine));
  const isAffordable = cashPaid(mine) <= budget(state, mine, temperament);
  const isFair = gain > LEAST_GAIN && gain >= temperament.fairShare * rivalGain;
  if (isFair && isAffordable) return plain('accept', seat, reasonToTrade(state, mine));
  const answer = !open.counter && mayHaggle(state, context) ? counterTo(state, mine, temperament) : null;
  if (answer) return counter(answer, 'asks-more');
  return plain(
    'reject',
    seat,
    isFair ? 'keeps-reserve' : gain > LEAST_GAIN ? 'helps-rival-more' : 'gives-too-much',
  );
}

function counterTo(state: GameState, mine: Offer, temperament: Temperament): Offer | null {
  const { from, to, give, get } = mine;
  if (!completesGroup(state, from, get, give) && !completesGroup(state, to, give, get)) return null;
  const answer = splitEvenly(state, mine, temperament)?.offer;
  return answer && cashPaid(answer) < cashPaid(mine) ? answer : null;
}

/** The rival to ask for more of a group: all of it must be sold, and the player must hold as much as that rival. */
function sellerOf(state: GameState, group: GroupLayout, seat: Seat): Seat {
  if (state.groupOwners[group.index] !== NOBODY) return NOBODY;
  let seller = NOBODY;
  let held = 0;
  for (let place = 0; place < group.squares.length; place++) {
    const owner = state.owners[group.squares[place]];
    if (owner === NOBODY) return NOBODY;
    if (owner === seat) held++;
    else seller = owner;
  }
  return held > 0 && held >= deedsHeldIn(state, group, seller) ? seller : NOBODY;
}

/** The holder's streets that would complete some other group for a player. */
function wantedBy(state: GameState, seat: Seat, holder: Seat, except: GroupLayout): Items {
  const { streetGroups } = state.layout;
  for (let place = 0; place < streetGroups.length; place++) {
    const group = streetGroups[place];
    if (group === except || state.groupOwners[group.index] !== NOBODY) continue;
    if (isShared(state, group, seat, holder)) return deeds(state, group, holder);
  }
  return NO_ITEMS;
}

/** Two players hold all of a group between them. */
function isShared({ owners }: GameState, { squares }: GroupLayout, one: Seat, other: Seat): boolean {
  for (let place = 0; place < squares.length; place++)
    if (owners[squares[place]] !== one && owners[squares[place]] !== other) return false;
  return true;
}

function deeds(state: GameState, group: GroupLayout, seat: Seat): Items {
  return { cash: 0, squares: holdingIn(state, group, seat), cards: 0 };
}

/** The most that an offer's maker will pay and still keep its reserve, once the interest on mortgaged deeds is paid. */
function budget(state: GameState, { from, get }: Offer, temperament: Temperament): Money {
  return Math.max(spareCash(state, from, temperament), 0) - interestOnMortgaged(state, get.squares);
}

/** The exchange with the cash that gives both sides the same gain, or as near as they can pay and still be fair. */
function splitEvenly(state: GameState, exchange: Offer, temperament: Temperament): Deal | null {
  const { from, to, give, get } = exchange;
  const theirs = appraise(state, to, give, get, temperament);
  const unit = roundUnit(state.layout.averagePrice);
  let most = Math.floor(budget(state, exchange, temperament) / unit);
  let least = -Math.floor(theirs.cash / unit);
  if (least > most || gainAt(theirs, -unit * most) <= LEAST_GAIN) return null;
  const mine = appraise(state, from, get, give, temperament);
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    const price = (middle + 0.5) * unit;
    if (gainAt(mine, price) > gainAt(theirs, -price)) least = middle + 1;
    else most = middle;
  }
  const paid = unit * least;
  const [gain, rivalGain] = [gainAt(mine, paid), gainAt(theirs, -paid)];
  const smaller = Math.min(gain, rivalGain);
  if (smaller <= LEAST_GAIN || smaller < temperament.fairShare * Math.max(gain, rivalGain)) return null;
  const offer = withCash(exchange, paid);
  return isWelcome(state, offer) ? { offer, gain } : null;
}
