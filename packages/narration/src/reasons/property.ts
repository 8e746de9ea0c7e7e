import { stateAfter, usualRent } from '@freehold/analysis';
import { developedRent, whoLacksOnly } from '@freehold/bots';
import {
  bankStock,
  buildsTo,
  canRaise,
  debtOf,
  groupOf,
  HOTEL,
  levelAbove,
  mortgageValue,
  nextBuilding,
  NOBODY,
  pending,
  saleValue,
  takesBuildings,
  unmortgageCost,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import { plural, say, sentences, type Phrase } from '@freehold/i18n';
import { money } from '../money.ts';
import { nameOf } from '../names.ts';
import { player, square } from '../phrase.ts';
import type { Subject } from './subject.ts';

/** What the next building on a street costs, and does to its rent. */
export function raisesRent({ state, command, deed }: Subject): Phrase {
  return describeBuilding(
    state,
    deed,
    command.type === 'bid' ? command.amount : state.layout.houseCosts[deed],
  );
}

/** The same, and where it leads. */
export function towardsThreeHouses(subject: Subject): Phrase {
  const { state, deed } = subject;
  const rent = money(state, developedRent(state.board.squares[deed] as Street));
  return sentences(
    raisesRent(subject),
    state.levels[deed] < 2 && say`Rents climb fastest up to the third house, which brings ${rent}.`,
  );
}

/** The same, in a shortage. */
export function starvesRivals(subject: Subject): Phrase {
  const { state, deed } = subject;
  const stock = bankStock(state, 'house');
  return sentences(
    raisesRent(subject),
    nextBuilding(state, deed) === 'house' &&
      stock < Infinity &&
      say`The bank has ${plural(stock, '# house', '# houses')} left, and a rival cannot have this one.`,
  );
}

/** What lifting a mortgage costs and brings back. */
export function restoresRent({ state, seat, deed }: Subject): Phrase {
  const cost = unmortgageCost(state, deed);
  const rent = usualRent({ ...state, mortgaged: state.mortgaged.with(deed, false) }, deed);
  return say`For ${money(state, cost)}, ${square(state, deed)} earns its rent of ${money(state, rent)} again, and ${money(state, state.players[seat].cash - cost)} stays in hand.`;
}

/** The same, for a street that holds up its group. */
export function freesGroup(subject: Subject): Phrase {
  const { state, deed } = subject;
  return sentences(
    takesBuildings(state.board.squares[deed]) &&
      say`Nothing can be built on the ${nameOf(groupOf(state, deed))} group while ${square(state, deed)} is mortgaged.`,
    restoresRent(subject),
  );
}

/** What is raised, against the best building that it could pay for. */
export function fundsBuilding(subject: Subject): Phrase {
  const { state, seat } = subject;
  const site = bestSite(state, seat);
  return sentences(
    describeRaising(subject),
    site !== undefined && describeBuilding(state, site, state.layout.houseCosts[site]),
  );
}

/** What is raised, and the deed that it is for. */
export function fundsPurchase(subject: Subject): Phrase {
  const { state, seat } = subject;
  const auction = pending(state, 'auction');
  if (auction?.building) return fundsBuilding(subject);
  const deed = auction?.square ?? state.players[seat].at;
  return sentences(describeRaising(subject), describePurpose({ ...subject, deed }));
}

/** What is raised for an offer that is still to be made. */
export function fundsTrade(subject: Subject): Phrase {
  return sentences(describeRaising(subject), say`The money is for the offer that comes next.`);
}

/** What is raised, against what is still owed. */
export function leastLoss(subject: Subject): Phrase {
  const { state, seat } = subject;
  const short = (debtOf(state, seat)?.amount ?? 0) - state.players[seat].cash;
  return sentences(
    describeRaising(subject),
    short > 0 && say`Of the ways to find the ${money(state, short)} still needed, that loses the least.`,
  );
}

/** The debt, against all that could be raised. */
export function cannotPay({ state, seat }: Subject): Phrase {
  const debt = debtOf(state, seat)?.amount ?? 0;
  return say`The most that can be raised is ${money(state, canRaise(state, seat))}, and the debt is ${money(state, debt)}.`;
}

function describePurpose({ state, seat, deed }: Subject): Phrase {
  const [name, lacking] = [square(state, deed), whoLacksOnly(state, deed)];
  const group = nameOf(groupOf(state, deed));
  if (lacking === NOBODY)
    return say`The money is for ${name}, which lists at ${money(state, state.layout.prices[deed])}.`;
  return lacking === seat
    ? say`The money is for ${name}, which completes the ${group} group.`
    : say`The money is for ${name}, which is all that ${player(state, lacking)} lacks of the ${group} group.`;
}

function describeBuilding(state: GameState, street: SquareIndex, price: Money): Phrase {
  const [name, cost] = [square(state, street), money(state, price)];
  const [before, after] = rentsAround(state, street).map((rent) => money(state, rent));
  return nextBuilding(state, street) === 'hotel'
    ? say`For ${cost}, a hotel takes the rent on ${name} from ${before} to ${after}.`
    : say`For ${cost}, a house takes the rent on ${name} from ${before} to ${after}.`;
}

/** A street's rent before and after its next building, once any mortgage is lifted. */
function rentsAround(state: GameState, street: SquareIndex): Money[] {
  const free = { ...state, mortgaged: state.mortgaged.with(street, false) };
  const level = state.levels[street];
  return [level, levelAbove(state.rules, level)].map((built) => usualRent(free, street, built));
}

/** Of the least built streets of each whole group, the one whose next building adds most rent for its price. */
function bestSite(state: GameState, seat: Seat): SquareIndex | undefined {
  const { layout, levels, groupOwners, board } = state;
  const yieldOf = (street: SquareIndex): number => {
    const [before, after] = rentsAround(state, street);
    return (after - before) / (layout.houseCosts[street] + 1);
  };
  return layout.streetGroups
    .filter(({ index }) => groupOwners[index] === seat)
    .flatMap(({ squares }) => squares.filter((one) => squares.every((other) => levels[one] <= levels[other])))
    .filter((street) => levels[street] < HOTEL && takesBuildings(board.squares[street]))
    .sort((one, other) => yieldOf(other) - yieldOf(one))
    .at(0);
}

/** What a mortgage or a sale brings in, and the rent that it gives up. */
function describeRaising({ state, command, deed }: Subject): Phrase {
  const [name, rent] = [square(state, deed), money(state, usualRent(state, deed))];
  if (command.type === 'mortgage')
    return say`Mortgaging ${name} raises ${money(state, mortgageValue(state, deed))}, and gives up a rent of ${rent}.`;
  const after = stateAfter(state, [command]) ?? state;
  // A sale that covers a debt pays it at once, so the cash in hand does not tell what it raised.
  const raised = saleValueOfGroup(state, deed) - saleValueOfGroup(after, deed);
  return say`Selling from ${name} raises ${money(state, raised)}, and takes its rent from ${rent} to ${money(state, usualRent(after, deed))}.`;
}

/** What the buildings of a deed's group would sell for. */
function saleValueOfGroup(state: GameState, deed: SquareIndex): Money {
  return groupOf(state, deed).squares.reduce(
    (sum, street) => sum + buildsTo(state.rules, state.levels[street]) * saleValue(state, street),
    0,
  );
}
