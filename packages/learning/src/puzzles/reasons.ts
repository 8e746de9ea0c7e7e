import { stateAfter, winningChances } from '@freehold/analysis';
import { completesGroup } from '@freehold/bots';
import {
  bankStock,
  current,
  groupOf,
  rivalsOf,
  type Command,
  type GameState,
  type Offer,
  type Seat,
} from '@freehold/engine';
import { list, plural, say, sentences, t, type Phrase } from '@freehold/i18n';
import {
  describeLot,
  describeWhy,
  formatChance,
  money,
  nameOf,
  player,
  players,
  tradeIn,
} from '@freehold/narration';
import { nextTurnOdds } from '@freehold/odds';
import { branchOf, mostWorthBidding, type Answer } from './marking.ts';
import type { Question } from './reply.ts';

/** A rival's chance must move by this much to be worth telling. */
const NOTABLE = 0.04;

/** Why the best answer beats the tempting one: the review's reason, and what it leaves out that decides a puzzle. */
export function describeReasons(question: Question, [best, tempting]: readonly Answer[]): Phrase {
  const { state, seat } = question;
  const [better, worse] = [best.commands, tempting.commands];
  const [good, bad] = [better.at(-1), worse.at(-1)];
  if (good?.type === 'pass' && bad?.type === 'bid' && !current(state, 'auction').building)
    return againstBidding(question, bad.amount);
  const [made, spurned] = [good, bad].map((command) =>
    command && command.type !== 'reject' ? tradeIn(state, command) : null,
  );
  return sentences(
    describeWhy({ state, seat, better, worse }),
    made ? forTrade(question, made) : spurned && againstTrade(question, spurned),
    made && whoPays(question, made, better),
    forShortage(question, better, worse) ?? aboutVisitors(question, [...better, ...worse]),
  );
}

function againstBidding(question: Question, amount: number): Phrase {
  const { state, seat } = question;
  const auction = current(state, 'auction');
  const [left, most] = [Math.max(state.players[seat].cash - amount, 0), mostWorthBidding(question)];
  return sentences(
    say`Paying ${money(state, amount)} for ${describeLot(state, auction)}, against a list price of ${money(state, state.layout.prices[auction.square])}, leaves only ${money(state, left)} to build with and to pay rents from.`,
    most !== null &&
      most < amount &&
      say`By an estimate, it is worth bidding up to about ${money(state, most)}, and no more.`,
  );
}

/** `tradeIn` gives a trade as the player sees it, so `give` is theirs. */
function forTrade({ state, seat }: Question, { give, get }: Offer): Phrase | null {
  if (hasGroup(state, seat) || !completesGroup(state, seat, get, give)) return null;
  const ahead = rivalsOf(state, seat).filter((rival) => hasGroup(state, rival));
  return ahead.length > 0
    ? say`Without a trade, ${player(state, seat)} has no group to build on, unlike ${players(state, ahead)}.`
    : say`Without a trade, ${player(state, seat)} has no group to build on, and the rivals may well trade first.`;
}

function againstTrade({ state, seat }: Question, { to, give, get }: Offer): Phrase | null {
  if (completesGroup(state, seat, get, give))
    return completesGroup(state, to, give, get) ? null : say`The group is not worth what it costs here.`;
  return give.squares.length > get.squares.length && !hasGroup(state, seat)
    ? say`With no group to build on, cash does little, while deeds are what a group is traded for.`
    : null;
}

/** A trade can help both sides, and so look poor beside what the other side gets. */
function whoPays({ state, seat }: Question, { to }: Offer, commands: readonly Command[]): Phrase | null {
  const [before, after] = [state, branchOf(state, commands).state].map((one) => winningChances(one));
  const losers = rivalsOf(state, seat).filter((rival) => before[rival] - after[rival] >= NOTABLE);
  return losers.length > 0 && after[to] > before[to]
    ? say`Both sides gain, at the cost of ${players(state, losers)}.`
    : null;
}

function forShortage(
  { state }: Question,
  better: readonly Command[],
  worse: readonly Command[],
): Phrase | null {
  if (!better.some(({ type }) => type === 'build')) return null;
  const [left, otherwise] = [better, worse].map((commands) =>
    bankStock(stateAfter(state, commands) ?? state, 'house'),
  );
  return left < otherwise && left < state.rules.housesPerHotel
    ? say`It also leaves the bank ${plural(left, '# house', '# houses')} for rivals to buy, rather than ${otherwise}.`
    : null;
}

function aboutVisitors({ state, seat }: Question, commands: readonly Command[]): Phrase | null {
  const groups = new Set(
    commands.flatMap((command) => (command.type === 'build' ? groupOf(state, command.square) : [])),
  );
  const visits = [...groups].map((group) => {
    const misses = rivalsOf(state, seat).map((rival) => {
      const odds = nextTurnOdds(state, rival).squares;
      return Math.max(1 - group.squares.reduce((sum, square) => sum + odds[square], 0), 0);
    });
    return t`${formatChance(1 - misses.reduce((all, miss) => all * miss, 1))} for the ${nameOf(group)} group`;
  });
  return visits.length > 0 ? say`The chance of a visitor before the next turn is ${list(visits)}.` : null;
}

function hasGroup({ layout, groupOwners }: GameState, seat: Seat): boolean {
  return layout.streetGroups.some(({ index }) => groupOwners[index] === seat);
}
