import { effectOfPurchase, usualRent } from '@freehold/analysis';
import { developedRent, whoLacksOnly } from '@freehold/bots';
import {
  groupOf,
  lowestBid,
  mortgageValue,
  NOBODY,
  pending,
  sitesFor,
  takesBuildings,
  unmortgageCost,
  type Money,
  type Street,
} from '@freehold/engine';
import { say, sentences, type Phrase } from '@freehold/i18n';
import { describeDevelopment, describeHolding } from '../effects.ts';
import { money } from '../money.ts';
import { nameOf } from '../names.ts';
import { player, square } from '../phrase.ts';
import { cashOf, describeWorstRent, type Subject } from './subject.ts';

/** What a deed of the bank's would do for the player. If it completes or blocks a group, that comes first. */
export function forDeed(subject: Subject): Phrase {
  const { state, seat, deed } = subject;
  const lacking = whoLacksOnly(state, deed);
  if (lacking === NOBODY) return forLooseDeed(subject);
  const [name, group] = [square(state, deed), nameOf(groupOf(state, deed))];
  const building = describeDevelopment(state, effectOfPurchase(state, lacking, deed, priceOf(subject)));
  const price = money(state, priceOf(subject));
  if (lacking === seat) return say`${name} completes the ${group} group. At ${price}, ${building}.`;
  const rival = player(state, lacking);
  return state.players[lacking].cash < priceOf(subject)
    ? say`${name} is all that ${rival} lacks of the ${group} group. ${describePromise(subject)}`
    : say`${name} is all that ${rival} lacks of the ${group} group. If ${rival} got it for ${price}, ${building}.`;
}

/** Why a deed or a building is let go at its price. */
export function tooDear(subject: Subject): Phrase {
  const { state, deed } = subject;
  const auction = pending(state, 'auction');
  const price = money(state, priceOf(subject));
  if (auction?.building)
    return say`The next bid would be at least ${price}, which is too much for one building with ${cashOf(subject)} in hand.`;
  const [name, listed] = [square(state, deed), money(state, state.layout.prices[deed])];
  return sentences(
    auction
      ? say`The next bid would be at least ${price}, and ${name} lists at ${listed}.`
      : say`${name} costs ${price}.`,
    say`With ${cashOf(subject)} in hand, that is too much for a rent of ${money(state, rentOnceBought(subject))}.`,
  );
}

/** What paying would leave, against what might have to be paid next. */
export function keepsReserve(subject: Subject): Phrase {
  const { state, seat } = subject;
  const received = pending(state, 'transfer')?.squares;
  const cost = received ? Math.min(...received.map((deed) => unmortgageCost(state, deed))) : priceOf(subject);
  const [sum, left] = [money(state, cost), state.players[seat].cash - cost];
  if (left < 0)
    return received
      ? say`Lifting a mortgage takes ${sum}, and there is only ${cashOf(subject)} in hand.`
      : cannotAfford(subject);
  return sentences(
    received
      ? say`Lifting a mortgage now takes ${sum}, and would leave ${money(state, left)} for rents and houses.`
      : say`Paying ${sum} would leave only ${money(state, left)} for rents and houses.`,
    describeWorstRent(subject),
  );
}

/** The price, against the cash in hand. */
export function cannotAfford(subject: Subject): Phrase {
  const { state, deed } = subject;
  const price = money(state, priceOf(subject));
  return pending(state, 'auction')
    ? say`The next bid would be at least ${price}, and there is only ${cashOf(subject)} in hand.`
    : say`${square(state, deed)} costs ${price}, and there is only ${cashOf(subject)} in hand.`;
}

/** The price, against the most that a rival has. */
export function cheaperAtAuction({ state, seat, deed }: Subject): Phrase {
  const most = Math.max(...state.players.map(({ cash }, rival) => (rival === seat ? 0 : cash)));
  const [name, price] = [square(state, deed), state.layout.prices[deed]];
  return most < price
    ? say`No rival has more than ${money(state, most)} in hand, so ${name} should go for less than its ${money(state, price)} at auction.`
    : say`The rivals have better uses for their cash, so ${name} should go for less than its ${money(state, price)} at auction.`;
}

/** A bid that is made to be beaten, against the cash of the rival who should beat it. */
export function drivesPrice(subject: Subject): Phrase {
  const { state, seat, deed } = subject;
  const rivals = (pending(state, 'auction')?.bidders ?? []).filter((bidder) => bidder !== seat);
  const lacking = whoLacksOnly(state, deed);
  const [name, price] = [square(state, deed), money(state, priceOf(subject))];
  if (rivals.includes(lacking))
    return say`${name} is all that ${player(state, lacking)} lacks of the ${nameOf(groupOf(state, deed))} group. A bid of ${price} should be topped, and leave less for houses.`;
  const most = Math.max(0, ...rivals.map((rival) => state.players[rival].cash));
  return say`With up to ${money(state, most)} in hand, a rival should top ${price} for ${name}, and so have less for other things.`;
}

function forLooseDeed(subject: Subject): Phrase {
  const { state, seat, deed } = subject;
  const [name, price] = [square(state, deed), priceOf(subject)];
  const loan = mortgageValue(state, deed);
  if (state.rules.mortgages && price < loan)
    return say`${name} can be mortgaged for ${money(state, loan)}, so at ${money(state, price)} it is a sure gain.`;
  const effect = effectOfPurchase(state, seat, deed, price);
  const holding = describeHolding(state, effect, effect.changes[0]);
  if (state.layout.kinds[deed] !== 'street') return holding;
  if (state.rules.wholeGroups)
    return sentences(say`${name} earns ${money(state, rentOnceBought(subject))} a visit.`, holding);
  const { rents } = state.board.squares[deed] as Street;
  const top = rents[Math.min(state.rules.topLevel, rents.length - 1)];
  return say`${name} costs ${money(state, price)} and earns ${money(state, rents[0])} a visit, or ${money(state, top)} when fully built.`;
}

/** What a street could come to earn. */
function describePromise({ state, deed }: Subject): Phrase {
  const street = state.board.squares[deed] as Street;
  const [name, rent] = [square(state, deed), money(state, developedRent(street))];
  return takesBuildings(street)
    ? say`With the whole group and three houses, ${name} would earn ${rent}.`
    : say`With the whole group, ${name} would earn ${rent}.`;
}

function rentOnceBought({ state, seat, deed }: Subject): Money {
  const isLast = groupOf(state, deed).squares.every(
    (other) => other === deed || state.owners[other] === seat,
  );
  const groupOwners = isLast ? state.groupOwners.with(state.layout.groupOf[deed], seat) : state.groupOwners;
  return usualRent({ ...state, owners: state.owners.with(deed, seat), groupOwners }, deed);
}

/** The bid that is made, or else the least that could be, or else the list price. */
function priceOf({ state, command, deed }: Subject): Money {
  if (command.type === 'bid') return command.amount;
  const auction = pending(state, 'auction');
  if (!auction) return state.layout.prices[deed];
  const sites = auction.building ? sitesFor(state, command.seat, auction.building) : [];
  return sites.length > 0 ? Math.min(...sites.map((site) => lowestBid(state, site))) : lowestBid(state);
}
