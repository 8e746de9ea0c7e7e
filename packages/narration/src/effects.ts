import { effectsOfTrade, type Effect, type HoldingChange } from '@freehold/analysis';
import { developedRent, whoLacksOnly } from '@freehold/bots';
import {
  groupOf,
  type GroupLayout,
  NOBODY,
  takesBuildings,
  type Street,
  type GameState,
  type Items,
  type Offer,
} from '@freehold/engine';
import { list, plural, say, sentences, type Phrase } from '@freehold/i18n';
import { money } from './money.ts';
import { nameOf } from './names.ts';
import { describeItems, player, square } from './phrase.ts';

/**
 * What an offer would do for its maker and for the other side, in figures and in a sentence each. `state` is the game
 * before the trade.
 */
export function describeTrade(state: GameState, offer: Offer): Phrase {
  return sentences(...describeSides(state, offer));
}

/** The two sentences of `describeTrade`, the maker's first. */
export function describeSides(state: GameState, offer: Offer): [Phrase, Phrase] {
  const [maker, other] = effectsOfTrade(state, offer);
  const { give, get } = offer;
  return [describeSide(state, maker, get, give), describeSide(state, other, give, get)];
}

/** What a whole group, new to a player, would earn with the cash that they have left, as a clause. */
export function describeDevelopment(state: GameState, { cash, changes, development }: Effect): Phrase {
  const left = money(state, cash);
  if (!development) {
    const [{ group, rentAfter }] = changes.filter(isCompleted);
    return say`the top ${nameOf(group)} rent would be ${money(state, rentAfter)}`;
  }
  const { group, arrears, houses } = development;
  const [before, after] = [money(state, development.rentBefore), money(state, development.rentAfter)];
  if (arrears > cash)
    return say`the ${left} left would not lift its ${money(state, arrears)} of mortgages, so nothing could be built yet`;
  if (houses === 0) {
    return arrears > 0
      ? say`the ${left} left would lift its mortgages for a top rent of ${after}, but buy no house`
      : say`the top ${nameOf(group)} rent would be ${after}, but the ${left} left would buy no house`;
  }
  return arrears > 0
    ? say`the ${left} left would lift its mortgages and buy ${plural(houses, '# house', '# houses')}, taking the top ${nameOf(group)} rent to ${after}`
    : say`the ${left} left would buy ${plural(houses, '# house', '# houses')}, taking the top ${nameOf(group)} rent from ${before} to ${after}`;
}

/** What a larger holding, short of a whole colour group, would come to. */
export function describeHolding(state: GameState, { seat }: Effect, change: HoldingChange): Phrase {
  const { group, heldBefore, heldAfter: held } = change;
  const [who, size] = [player(state, seat), group.squares.length];
  const [before, after] = [money(state, change.rentBefore), money(state, change.rentAfter)];
  if (group.kind === 'street') {
    const most = mostRent(state, group);
    return takesHouses(state, group)
      ? say`${who} would hold ${held} of the ${size} ${nameOf(group)} streets, which earn up to ${most} as a whole group with three houses.`
      : say`${who} would hold ${held} of the ${size} ${nameOf(group)} streets, which earn up to ${most} as a whole group.`;
  }
  if (change.rentAfter === 0)
    return say`${who} would hold ${held} of the ${size} ${nameOf(group)}, earning nothing while mortgaged.`;
  if (heldBefore === 0 || change.rentBefore === 0) {
    return group.kind === 'utility'
      ? say`${who} would hold ${held} of the ${size} ${nameOf(group)}, with a rent of about ${after}.`
      : say`${who} would hold ${held} of the ${size} ${nameOf(group)}, with a rent of ${after}.`;
  }
  return group.kind === 'utility'
    ? say`${who} would hold ${held} of the ${size} ${nameOf(group)}, taking the rent on each from about ${before} to ${after}.`
    : say`${who} would hold ${held} of the ${size} ${nameOf(group)}, taking the rent on each from ${before} to ${after}.`;
}

/** The one thing that matters most to a side: a group made, broken or blocked, a larger holding, or else the cash. */
function describeSide(state: GameState, effect: Effect, gets: Items, gives: Items): Phrase {
  const { seat, changes, development } = effect;
  const [who, cash] = [player(state, seat), money(state, effect.cash)];
  const [won, lost] = [changes.filter(isCompleted), changes.filter(isBroken)];
  if (won.length > 0) {
    const building = describeDevelopment(state, effect);
    return lost.length > 0
      ? say`${who} would give up ${groups(lost)} for ${groups(won)}, and ${building}.`
      : say`${who} would complete ${groups(won)}, and ${building}.`;
  }
  if (lost.length > 0)
    return say`${who} would no longer have ${groups(lost)} to build on, and would have ${cash} in hand.`;

  const [gained] = changes
    .filter(({ heldBefore, heldAfter }) => heldAfter > heldBefore)
    .sort((one, other) => other.heldAfter - one.heldAfter);
  if (gained?.heldAfter > 1) return describeHolding(state, effect, gained);
  for (const deed of gets.squares) {
    const lacking = whoLacksOnly(state, deed);
    if (
      ![NOBODY, seat, state.owners[deed]].includes(lacking) &&
      !gives.squares.some((other) => state.layout.groupOf[other] === state.layout.groupOf[deed])
    )
      return say`${who} would hold ${square(state, deed)}, the one street that ${player(state, lacking)} lacks for rents of up to ${mostRent(state, groupOf(state, deed))}.`;
  }
  if (
    effect.cash > state.players[seat].cash &&
    development &&
    development.houses > 0 &&
    development.arrears === 0
  ) {
    const { group, houses, rentBefore, rentAfter } = development;
    return say`${who} would have ${cash}, enough for ${plural(houses, '# house', '# houses')}, taking the top ${nameOf(group)} rent from ${money(state, rentBefore)} to ${money(state, rentAfter)}.`;
  }
  if (gained && gives.squares.length === 0) return describeHolding(state, effect, gained);
  if (gives.squares.length === 0)
    return say`${who} would get ${describeItems(state, gets)}, and have ${cash} in hand.`;
  const [given, got] = [gives, gets].map((items) => money(state, listPrice(state, items)));
  if ([...gives.squares, ...gets.squares].some((deed) => state.mortgaged[deed]))
    return say`${who} would give ${given} and get ${got} in cash and deeds, at list prices less mortgages.`;
  return gets.squares.length === 0 && gets.cards + gives.cards + gives.cash === 0
    ? say`${who} would get ${got} for ${plural(gives.squares.length, 'a deed', '# deeds')} worth ${given} at list prices.`
    : say`${who} would give ${given} and get ${got} in cash and deeds, at list prices.`;
}

/** The highest rent of a whole colour group with three houses. */
function mostRent(state: GameState, { squares }: GroupLayout): Phrase {
  return money(
    state,
    Math.max(...squares.map((street) => developedRent(state.board.squares[street] as Street))),
  );
}

function takesHouses({ board }: GameState, { squares }: GroupLayout): boolean {
  return squares.some((street) => takesBuildings(board.squares[street]));
}

/** Cash, and the deeds as they count in net worth: a mortgaged one at half. */
function listPrice({ layout, mortgaged }: GameState, { cash, squares }: Items): number {
  return squares.reduce(
    (sum, deed) => sum + Math.floor(layout.prices[deed] / (mortgaged[deed] ? 2 : 1)),
    cash,
  );
}

function isCompleted({ group, heldAfter }: HoldingChange): boolean {
  return group.kind === 'street' && heldAfter === group.squares.length;
}

function isBroken({ group, heldBefore }: HoldingChange): boolean {
  return group.kind === 'street' && heldBefore === group.squares.length;
}

function groups(changes: readonly HoldingChange[]): Phrase {
  return say`the ${list(changes.map(({ group }) => nameOf(group)))} ${plural(changes.length, 'group', 'groups')}`;
}
