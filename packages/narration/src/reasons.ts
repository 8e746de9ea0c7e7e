import { completesGroup, type Move, type Reason } from '@freehold/bots';
import { NO_ITEMS, pending, reversed, type Command, type GameState, type Offer } from '@freehold/engine';
import { list, plural, say, type Phrase } from '@freehold/i18n';
import { nameOf } from './names.ts';
import {
  cannotAfford,
  cheaperAtAuction,
  drivesPrice,
  forDeed,
  keepsReserve,
  tooDear,
} from './reasons/buying.ts';
import {
  bestRoute,
  deedsForSale,
  goesToBuy,
  paysOrDraws,
  saferInJail,
  safeToLeave,
  savesTheFine,
} from './reasons/moving.ts';
import {
  cannotPay,
  freesGroup,
  fundsBuilding,
  fundsPurchase,
  fundsTrade,
  leastLoss,
  raisesRent,
  restoresRent,
  starvesRivals,
  towardsThreeHouses,
} from './reasons/property.ts';
import type { Subject } from './reasons/subject.ts';
import { aboutTrade } from './reasons/trading.ts';

/** The reasons that only a trade has. */
type TradeReason = 'both-complete' | 'fair-trade' | 'asks-more' | 'gives-too-much' | 'helps-rival-more';

/** A trade with one of these reasons was not weighed, so its figures would explain nothing. */
const WITHOUT_THOUGHT: readonly Reason[] = ['by-chance', 'by-habit', 'not-trading'];

/**
 * Why a computer player made a move, in a sentence or two with the position's figures. `state` is the game just before
 * the move. It speaks of the move as still to be made, so that it serves as a hint too.
 */
export function describeReason(state: GameState, { command, reason }: Move): Phrase {
  const { seat } = command;
  const named = 'square' in command ? command.square : undefined;
  const deed = named ?? pending(state, 'auction')?.square ?? state.players[seat].at;
  const subject = { state, command, seat, deed };
  const trade = WITHOUT_THOUGHT.includes(reason) ? null : tradeIn(state, command);
  if (trade) return aboutTrade(subject, trade, reason);
  return SENTENCES[reason as Exclude<Reason, TradeReason>](subject);
}

const SENTENCES: Readonly<Record<Exclude<Reason, TradeReason>, (subject: Subject) => Phrase>> = {
  'nothing-else': ({ command }) =>
    command.type === 'roll'
      ? say`Nothing needs doing before the roll.`
      : say`Nothing more is worth doing this turn.`,
  'by-chance': () => say`It was a whim, and nothing more.`,
  'by-habit': () => say`A fixed rule says so, whatever the position.`,
  'agrees-to-stop': () => say`A computer player never keeps a table that wants to stop.`,
  'plays-on': () => say`This game is to be played to its end.`,

  'worth-the-price': forDeed,
  'completes-group': forDeed,
  'blocks-group': forDeed,
  'keeps-reserve': keepsReserve,
  'cannot-afford': cannotAfford,
  'cheaper-at-auction': cheaperAtAuction,
  'too-dear': tooDear,
  'drives-price': drivesPrice,

  'raises-rent': raisesRent,
  'three-houses': towardsThreeHouses,
  'starves-rivals': starvesRivals,
  'restores-rent': restoresRent,
  'frees-group': freesGroup,
  'funds-building': fundsBuilding,
  'funds-purchase': fundsPurchase,
  'funds-trade': fundsTrade,

  'deeds-for-sale': deedsForSale,
  'safe-to-leave': safeToLeave,
  'safer-in-jail': saferInJail,
  'saves-the-fine': savesTheFine,

  'goes-to-buy': goesToBuy,
  'best-route': bestRoute,
  'cheaper-to-pay': paysOrDraws,
  'better-to-draw': paysOrDraws,
  'least-loss': leastLoss,
  'cannot-pay': cannotPay,
  'not-trading': () => say`This seat is making no trades for now.`,
};

/** The trade that a command makes or answers, as its player sees it. */
export function tradeIn(state: GameState, command: Command): Offer | null {
  const { seat: from } = command;
  if (command.type === 'offer') return { from, to: command.to, give: command.give, get: command.get };
  const open = pending(state, 'offer');
  if (!open) return null;
  return command.type === 'counter'
    ? { from, to: open.from, give: command.give, get: command.get }
    : reversed(open);
}

/** The colour groups that a trade completes for its maker. */
export function groupsWon(state: GameState, { from, give, get }: Offer): Phrase {
  const won = state.layout.streetGroups.filter(({ squares }) => {
    const received = { ...NO_ITEMS, squares: get.squares.filter((deed) => squares.includes(deed)) };
    return completesGroup(state, from, received, give);
  });
  if (won.length === 0) return say`a group`;
  return say`the ${list(won.map(nameOf))} ${plural(won.length, 'group', 'groups')}`;
}
