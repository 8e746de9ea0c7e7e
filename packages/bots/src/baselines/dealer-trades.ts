import {
  atScale,
  isNothing,
  rivalsOf,
  type GameState,
  type Items,
  type Money,
  type Offer,
  type Seat,
} from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { propose } from '../moves.ts';
import { items, mayPropose, missingDeeds, rejectedThisTurn } from './bargaining.ts';
import { leftAfter } from './choices.ts';

/** The cash at which `dealer` feels well off. */
export const RESERVE = 200;

const THIN_RESERVE = 100;
const BUYING_MARKUP = 1.125;
const SELLING_MARKUP = 1.5;

/** `dealer`'s offer to the next rival who has not had one from it in this turn. */
export function offerDeal(state: GameState, context: BotContext): Move | null {
  if (!state.rules.trading) return null;
  for (const rival of rivalsOf(state, context.seat)) {
    const deal = dealWith(state, context.seat, rival);
    if (deal && !mayHaveAsked(state, context.seat, rival) && mayPropose(state, context, deal)) {
      return propose(deal, 'by-habit');
    }
  }
  return null;
}

/** Once a deed has moved, the state no longer tells who had this turn's offers, only who has had one this round. */
function mayHaveAsked(state: GameState, seat: Seat, rival: Seat): boolean {
  const made = state.turn.offers.filter((maker) => maker === seat).length;
  const known = rejectedThisTurn(state).filter(({ from }) => from === seat);
  if (known.length < made) return state.players[rival].approachedInRound === state.round;
  return known.some(({ to }) => to === rival);
}

function dealWith(state: GameState, seat: Seat, rival: Seat): Offer | null {
  const { streetGroups, prices } = state.layout;
  const deal = (give: Items, get: Items): Offer => ({ from: seat, to: rival, give, get });
  const spares = missingDeeds(state, streetGroups, seat, rival);
  const wants =
    state.players[seat].cash >= atScale(state.layout, RESERVE)
      ? missingDeeds(state, streetGroups, rival, seat)
      : [];
  if (wants.length === 0) {
    if (spares.length === 0) return null;
    const [{ square }] = spares;
    const asked = Math.max(SELLING_MARKUP * prices[square], state.players[rival].cash / 2);
    return deal(items(0, square), items(Math.round(asked)));
  }
  for (const wanted of wants) {
    const spare = spares.find(({ group }) => group !== wanted.group);
    if (spare) return deal(items(0, spare.square), items(0, wanted.square));
  }
  for (const { square } of wants) {
    const price = Math.round(BUYING_MARKUP * prices[square]);
    if (leftAfter(state, seat, price) >= atScale(state.layout, THIN_RESERVE))
      return deal(items(price), items(0, square));
  }
  return null;
}

/** `dealer` counts the whole groups that it would gain and lose, and when those are even, its cash. */
export function acceptsDeal(state: GameState, { to: seat, give: gained, get: lost }: Offer): boolean {
  if (isNothing(gained)) return false;
  if ([...gained.squares, ...lost.squares].some((deed) => state.mortgaged[deed])) return false;
  const groupsGained = wholeGroupsGained(state, seat, gained, lost);
  if (groupsGained !== 0) return groupsGained > 0;
  const left = leftAfter(state, seat, lost.cash - gained.cash);
  return (
    left >= atScale(state.layout, RESERVE) ||
    (left >= atScale(state.layout, THIN_RESERVE) && listValue(state, gained) > listValue(state, lost))
  );
}

function wholeGroupsGained(state: GameState, seat: Seat, gained: Items, lost: Items): number {
  const willHold = (deed: number): boolean =>
    gained.squares.includes(deed) || (state.owners[deed] === seat && !lost.squares.includes(deed));
  const { streetGroups } = state.layout;
  const before = streetGroups.filter(({ index }) => state.groupOwners[index] === seat);
  return streetGroups.filter(({ squares }) => squares.every(willHold)).length - before.length;
}

function listValue({ layout }: GameState, { cash, squares }: Items): Money {
  return squares.reduce((sum, deed) => sum + layout.prices[deed], cash);
}
