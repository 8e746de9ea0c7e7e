import { winningChances } from '@freehold/analysis';
import { BOTS, judge, type Bot, type BotContext, type Move } from '@freehold/bots';
import {
  couldOffer,
  interestOnMortgaged,
  NO_ITEMS,
  rivalsOf,
  type GameState,
  type Money,
  type Offer,
  type OfferCommand,
  type Seat,
} from '@freehold/engine';
import { lotsOf } from '../../packages/bots/src/habits/lots.ts';
import { withCash } from '../../packages/bots/src/habits/manners.ts';
import { after, wouldAccept } from './robber.ts';

/** An offer that the rival would take, with the position once they have, and the maker's chance there at a glance. */
interface Find {
  readonly offer: Offer;
  readonly position: GameState;
  readonly chance: number;
}

/** It finds the least price to within this much. */
const NEAR: Money = 10;
const LEAST_GAIN = 0.005;
/** After this round little changes from one turn to the next, and it searches only in every tenth. */
const RESTLESS_ROUNDS = 60;

/**
 * A player that is `expert` in all else, but has no manners and can ask its `victim` what it would accept. It tries every
 * swap of one group's holdings for another's or for cash alone, finds the least price, and offers the best
 * if the review's chances bear it out.
 */
export function searcherOf(victim: Bot): Bot {
  return (state, context) =>
    (state.wait?.to === 'end' ? bestSwap(victim, state, context) : null) ?? BOTS.expert(state, context);
}

function bestSwap(victim: Bot, state: GameState, context: BotContext): Move | null {
  const { seat } = context;
  if (state.round > RESTLESS_ROUNDS && state.round % 10 !== 0) return null;
  let best: Find | null = null;
  let toBeat = judge(state)[seat] + LEAST_GAIN;
  for (const swap of swapsOf(state, seat)) {
    const found = cheapest(victim, state, context, swap, toBeat);
    if (found) [best, toBeat] = [found, found.chance];
  }
  if (!best || winningChances(best.position)[seat] <= winningChances(state)[seat]) return null;
  return { command: commandOf(best.offer), reason: 'by-habit' };
}

function* swapsOf(state: GameState, from: Seat): Generator<Offer> {
  for (const to of rivalsOf(state, from))
    for (const given of [[], ...lotsOf(state, from)])
      for (const got of [...(given.length > 0 ? [[]] : []), ...lotsOf(state, to)])
        yield { from, to, give: { ...NO_ITEMS, squares: given }, get: { ...NO_ITEMS, squares: got } };
}

/** A swap at the least price that the rival takes, by halving. It gives up once no such price could beat `toBeat`. */
function cheapest(
  victim: Bot,
  state: GameState,
  context: BotContext,
  swap: Offer,
  toBeat: number,
): Find | null {
  const { from, to, give, get } = swap;

  let refused = interestOnMortgaged(state, give.squares) - state.players[to].cash - NEAR;
  let taken = state.players[from].cash - interestOnMortgaged(state, get.squares) + NEAR;
  let found: Find | null = null;
  while (taken - refused >= 2 * NEAR) {
    const paid = Math.round((refused + taken) / 2);
    const offer = withCash(swap, paid);
    if (couldOffer(state, offer)) break;
    const offered = after(state, commandOf(offer));
    const position = after(offered, { type: 'accept', seat: to });
    const chance = judge(position)[from];
    if (wouldAccept(victim, offered, { ...context, seat: to }))
      [taken, found] = [paid, { offer, position, chance }];
    else if (chance <= toBeat) return null;
    else refused = paid;
  }
  return found && found.chance > toBeat ? found : null;
}

function commandOf({ from, to, give, get }: Offer): OfferCommand {
  return { type: 'offer', seat: from, to, give, get };
}
