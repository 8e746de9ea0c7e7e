import { stateAfter } from '@freehold/analysis';
import { completesGroup, goodTrades, sharesGroup, whoLacksOnly } from '@freehold/bots';
import {
  current,
  lowestBid,
  NO_ITEMS,
  NOBODY,
  pending,
  rivalsOf,
  type Command,
  type GameState,
  type Money,
  type Offer,
  type Seat,
} from '@freehold/engine';
import { listValue } from '../../packages/bots/src/habits/groups.ts';
import { withCash } from '../../packages/bots/src/habits/manners.ts';
import { expertsMove, ideaOf, leastFor, ranked, ROUND, type Idea, type Lead } from './ideas.ts';

const MOST_DEEDS = 3;

/** An offer whose right answer is not the one that it invites, by list prices or by the group that it completes. */
export function offerLead(answer: 'accept' | 'reject', state: GameState, seat: Seat): Lead | null {
  const offer = pending(state, 'offer');
  if (!offer || offer.give.squares.length + offer.get.squares.length > MOST_DEEDS + 1) return null;
  const { from, give, get } = offer;
  const profit = listValue(state, give) - listValue(state, get);
  const misleads =
    answer === 'reject'
      ? profit > 0 || completesGroup(state, seat, give, get)
      : profit < 0 || completesGroup(state, from, get, give);
  if (!misleads || !stateAfter(state, [{ type: 'accept', seat }])) return null;
  const other = answer === 'accept' ? 'reject' : 'accept';
  return { best: ideaOf(state, [{ type: answer, seat }]), tempting: ideaOf(state, [{ type: other, seat }]) };
}

/** An auction for a deed that makes a group, which has reached the list price. It is worth what it would take to win, or not. */
export function bidLead(answer: 'bid' | 'pass', state: GameState, seat: Seat): Lead | null {
  const auction = pending(state, 'auction');
  if (!auction || auction.building || whoLacksOnly(state, auction.square) === NOBODY) return null;
  if (auction.highBid < state.layout.prices[auction.square]) return null;
  const at = (amount: Money): Idea | null => {
    const bid: Command = { type: 'bid', seat, amount };
    let after = stateAfter(state, [bid]);
    while (after && pending(after, 'auction')?.square === auction.square) {
      const command = expertsMove(after);
      after = command.type === 'bid' ? null : stateAfter(after, [command]);
    }
    return after && ideaOf(state, [bid], after);
  };
  const least = leastFor(lowestBid(state), state.players[seat].cash, (amount) => at(amount) !== null);
  const won = least !== null && at(Math.ceil(least / ROUND) * ROUND);
  if (!won) return null;
  const passed = ideaOf(state, [{ type: 'pass', seat }]);
  return answer === 'bid'
    ? { best: won, tempting: passed, amounts: { least, at } }
    : { best: passed, tempting: won };
}

/** A trade that completes a group and that `expert` takes, against a worse one that does too, or against none. */
export function tradeLead(state: GameState, seat: Seat): Lead | null {
  const partners = rivalsOf(state, seat).filter((rival) => sharesGroup(state, seat, rival));
  const deals = [
    ...goodTrades(state, seat, partners).map(({ offer }) => offer),
    ...partners.flatMap((rival) => plainTrades(state, seat, rival)),
  ]
    .filter(({ give, get }) => give.cards + get.cards === 0 && completesGroup(state, seat, get, give))
    .filter(({ give, get }) => give.squares.length + get.squares.length <= MOST_DEEDS)
    .flatMap((offer) => cheapest(state, offer) ?? [])
    .sort((one, other) => other.best.value - one.best.value);
  if (deals.length === 0) return null;
  const ended = ideaOf(state, [{ type: 'end', seat }]);
  const [worse] = ranked(deals.map(({ best }) => best)).filter(({ value }) => value <= ended.value);
  return worse && deals[0].best.value - ended.value > (deals[0].best.value - worse.value) / 2
    ? { ...deals[0], tempting: worse, other: ended }
    : { ...deals[0], tempting: ended };
}

/** What people offer first: cash, or one street, for the street that they lack. */
function plainTrades(state: GameState, seat: Seat, rival: Seat): Offer[] {
  const lackedBy = (taker: Seat, holder: Seat): number[] =>
    state.players[holder].deeds.filter((deed) => whoLacksOnly(state, deed) === taker);
  return lackedBy(seat, rival).flatMap((wanted) =>
    [[], ...lackedBy(rival, seat).map((deed) => [deed])].map((squares) => ({
      from: seat,
      to: rival,
      give: { ...NO_ITEMS, squares },
      get: { ...NO_ITEMS, squares: [wanted] },
    })),
  );
}

/** The same deeds for the least cash that `expert` accepts. An amount is what the maker pays, or if negative is paid. */
function cheapest(state: GameState, offer: Offer): Pick<Lead, 'best' | 'amounts'> | null {
  const accepted = (amount: Money): { command: Command; after: GameState } | null => {
    const { from, to, give, get } = withCash(offer, amount);
    const command: Command = { type: 'offer', seat: from, to, give, get };
    const offered = stateAfter(state, [command]);
    if (!offered || expertsMove(offered).type !== 'accept') return null;
    const after = stateAfter(offered, [{ type: 'accept', seat: current(offered, 'offer').to }]);
    return after && { command, after };
  };
  const at = (amount: Money): Idea | null => {
    const deal = accepted(amount);
    return deal && ideaOf(state, [deal.command], deal.after);
  };
  const [{ cash }, rival] = [state.players[offer.from], state.players[offer.to]];
  const least = leastFor(-rival.cash, Math.floor(0.9 * cash), (amount) => accepted(amount) !== null);
  const best = least !== null && at(Math.ceil(least / ROUND) * ROUND);
  return best ? { best, amounts: { least, at } } : null;
}
