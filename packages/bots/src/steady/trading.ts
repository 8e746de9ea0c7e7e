import {
  current,
  deedsHeldIn,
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
import { spareCash } from './reserve.ts';
import type { Temperament } from './temperament.ts';
import { gainFrom } from './worth.ts';

/** Offers a swap that completes a group for both sides or, failing that, cash for the streets that it lacks. */
export function findTrade(state: GameState, context: BotContext, temperament: Temperament): Move | null {
  const { seat } = context;
  if ((state.round + seat) % temperament.tradesEvery !== 0 || !mayHaggle(state, context)) return null;
  let best: Offer | null = null;
  let bestGain = 0;
  const { streetGroups } = state.layout;
  for (let place = 0; place < streetGroups.length; place++) {
    const group = streetGroups[place];
    const rival = sellerOf(state, group, seat);
    if (rival === NOBODY || !mayApproach(state, context, rival)) continue;
    const get = deeds(state, group, rival);
    const swap = completesGroup(state, seat, get, NO_ITEMS) ? wantedBy(state, rival, seat, group) : NO_ITEMS;
    const offer = splitEvenly(state, { from: seat, to: rival, give: swap, get }, temperament);
    if (!offer) continue;
    const gain = gainFrom(state, seat, offer.get, offer.give, temperament);
    if (gain > bestGain) [best, bestGain] = [offer, gain];
  }
  return best && propose(best, reasonToTrade(state, best));
}

/** Accepts a fair share of the gain. To an unfair offer that completes a group, it counters once. */
export function answerOffer(state: GameState, context: BotContext, temperament: Temperament): Move {
  const { seat } = context;
  const open = current(state, 'offer');
  const mine = reversed(open);
  const gain = gainFrom(state, seat, mine.get, mine.give, temperament);
  const rivalGain = gainFrom(state, mine.to, mine.give, mine.get, temperament);
  const isAffordable = cashPaid(mine) <= budget(state, mine, temperament);
  const isFair = gain > 0 && gain >= temperament.fairShare * rivalGain;
  if (isFair && isAffordable) return plain('accept', seat, reasonToTrade(state, mine));
  const answer = !open.counter && mayHaggle(state, context) ? counterTo(state, mine, temperament) : null;
  if (answer) return counter(answer, 'asks-more');
  return plain('reject', seat, isFair ? 'keeps-reserve' : gain > 0 ? 'helps-rival-more' : 'gives-too-much');
}

function counterTo(state: GameState, mine: Offer, temperament: Temperament): Offer | null {
  const { from, to, give, get } = mine;
  if (!completesGroup(state, from, get, give) && !completesGroup(state, to, give, get)) return null;
  const answer = splitEvenly(state, mine, temperament);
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
  const { owners } = state;
  for (const group of state.layout.streetGroups) {
    if (group === except || state.groupOwners[group.index] !== NOBODY) continue;
    const isShared = group.squares.every((street) => owners[street] === seat || owners[street] === holder);
    if (isShared) return deeds(state, group, holder);
  }
  return NO_ITEMS;
}

function deeds(state: GameState, group: GroupLayout, seat: Seat): Items {
  return { cash: 0, squares: holdingIn(state, group, seat), cards: 0 };
}

/** The most that an offer's maker will pay: its spare cash, or all of it for a whole group. */
function budget(state: GameState, { from, give, get }: Offer, temperament: Temperament): Money {
  if (completesGroup(state, from, get, give)) return state.players[from].cash;
  return Math.max(spareCash(state, from, temperament), 0);
}

/** The exchange with the cash that gives both sides the same gain, or as near as they can pay and still be fair. */
function splitEvenly(state: GameState, exchange: Offer, temperament: Temperament): Offer | null {
  const { from, to, give, get } = withCash(exchange, 0);
  const gain = gainFrom(state, from, get, give, temperament);
  const rivalGain = gainFrom(state, to, give, get, temperament);
  const unit = roundUnit(state.layout.averagePrice);
  const most = Math.floor(budget(state, exchange, temperament) / unit);
  const least = -Math.floor(state.players[to].cash / unit);
  const paid = unit * Math.max(Math.min(Math.round((gain - rivalGain) / 2 / unit), most), least);
  const smaller = Math.min(gain - paid, rivalGain + paid);
  if (smaller <= 0 || smaller < temperament.fairShare * Math.max(gain - paid, rivalGain + paid)) return null;
  const offer = withCash(exchange, paid);
  return isWelcome(state, offer) ? offer : null;
}
