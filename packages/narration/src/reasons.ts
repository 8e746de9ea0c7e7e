import { completesGroup, whoLacksOnly, type Move, type Reason } from '@freehold/bots';
import {
  bankStock,
  canRaise,
  debtOf,
  groupOf,
  NO_ITEMS,
  NOBODY,
  pending,
  reversed,
  type Command,
  type GameState,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { list, plural, say, type Phrase } from '@freehold/i18n';
import { money } from './money.ts';
import { jailName } from './names.ts';
import { player, square } from './phrase.ts';

/** What a move is about. `deed` is the square that it names, is up for auction, or that the player stands on. */
interface Subject {
  readonly state: GameState;
  readonly command: Command;
  readonly deed: SquareIndex;
  /** The trade that the move makes or answers, as the player sees it. */
  readonly trade: Offer | null;
}

/**
 * Why a computer player made a move, in a sentence. `state` is the game just before the move. The sentence does not
 * name the mover, so that it serves as a hint too.
 */
export function describeReason(state: GameState, { command, reason }: Move): Phrase {
  const named = 'square' in command ? command.square : undefined;
  const deed = named ?? pending(state, 'auction')?.square ?? state.players[command.seat].at;
  return SENTENCES[reason]({ state, command, deed, trade: tradeIn(state, command) });
}

const SENTENCES: Readonly<Record<Reason, (subject: Subject) => Phrase>> = {
  'nothing-else': ({ command }) =>
    command.type === 'roll'
      ? say`Nothing needs doing before the roll.`
      : say`Nothing more is worth doing this turn.`,
  'by-chance': () => say`It was a whim, and nothing more.`,
  'by-habit': () => say`A fixed rule says so, whatever the position.`,
  'agrees-to-stop': () => say`A computer player never keeps a table that wants to stop.`,
  'plays-on': () => say`This game is to be played to its end.`,

  'worth-the-price': (subject) => say`${name(subject)} is worth ${price(subject)} and more.`,
  'completes-group': (subject) =>
    subject.trade
      ? say`The trade completes ${groupsWon(subject.state, subject.trade)}.`
      : say`${name(subject)} completes ${group(subject)}.`,
  'blocks-group': (subject) =>
    say`${name(subject)} is all that ${someone(subject.state, whoLacksOnly(subject.state, subject.deed))} lacks of ${group(subject)}.`,
  'keeps-reserve': (subject) =>
    say`With ${cash(subject)} in hand, paying would leave too little for rents and houses.`,
  'cannot-afford': (subject) => say`There is only ${cash(subject)} in hand, and that is not enough.`,
  'cheaper-at-auction': (subject) =>
    say`The others are short of cash, so ${name(subject)} should go for less at auction.`,
  'too-dear': (subject) =>
    pending(subject.state, 'auction')?.building
      ? say`One building is not worth that much in this position.`
      : say`${name(subject)} is not worth that much in this position.`,

  'raises-rent': (subject) => say`Another building on ${name(subject)} should soon pay for itself in rent.`,
  'three-houses': (subject) => say`Rents climb fastest up to three houses, so ${group(subject)} comes first.`,
  'starves-rivals': ({ state }) =>
    say`The bank is down to ${plural(bankStock(state, 'house'), '# house', '# houses')}, and each one taken is one that a rival cannot have.`,
  'restores-rent': (subject) =>
    say`There is cash to spare, and ${name(subject)} earns nothing while mortgaged.`,
  'frees-group': (subject) =>
    say`Nothing can be built on ${group(subject)} while ${name(subject)} is mortgaged.`,
  'funds-building': (subject) =>
    say`The money will earn far more in houses than ${name(subject)} does in rent.`,
  'funds-purchase': ({ state, command, deed }) =>
    say`The money is for ${square(state, pending(state, 'auction')?.square ?? state.players[command.seat].at)}, which matters more than the rent of ${square(state, deed)}.`,
  'funds-trade': (subject) =>
    say`The money is for an offer that would complete a group, which matters more than the rent of ${name(subject)}.`,

  'deeds-for-sale': ({ state }) =>
    say`There are still deeds to buy, and none can be bought from ${jailName(state)}.`,
  'safe-to-leave': () => say`Rents are low enough that moving on pays better than waiting.`,
  'safer-in-jail': ({ state }) => say`Rents are high now, and a player in ${jailName(state)} pays none.`,
  'saves-the-fine': ({ state }) => say`A double would save the ${money(state, state.rules.jailFine)} fine.`,

  'goes-to-buy': () => say`That deed is for sale, and is the best buy within reach.`,
  'best-route': () =>
    say`That square comes out best, counting what it costs, the salary and what lies beyond it.`,
  'cheaper-to-pay': () => say`A card from that deck would cost more, on average.`,
  'better-to-draw': () => say`A card from that deck should cost less, on average.`,
  'least-loss': (subject) =>
    subject.command.type === 'sell'
      ? say`Of the ways to raise ${debt(subject)}, selling from ${name(subject)} loses the least.`
      : say`Of the ways to raise ${debt(subject)}, mortgaging ${name(subject)} loses the least.`,
  'cannot-pay': (subject) =>
    say`The most that can be raised is ${money(subject.state, canRaise(subject.state, subject.command.seat))}, and the debt is ${debt(subject)}.`,

  'both-complete': ({ state, trade }) =>
    trade
      ? say`The trade completes ${groupsWon(state, trade)}, in return for ${groupsWon(state, reversed(trade))}.`
      : say`The trade completes a group for each side.`,
  'fair-trade': () => say`What comes in is worth more, in this position, than what goes out.`,
  'asks-more': () => say`There is a trade to be made here, but on more even terms.`,
  'gives-too-much': ({ state, trade }) =>
    trade && completesGroup(state, trade.to, trade.give, trade.get)
      ? say`It is too little for handing ${player(state, trade.to)} ${groupsWon(state, reversed(trade))}.`
      : say`The offer asks for more than it gives.`,
  'helps-rival-more': ({ state, trade }) =>
    say`The trade would do far more for ${someone(state, trade?.to ?? NOBODY)}.`,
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
  return say`the ${list(won.map(({ name }) => name))} ${plural(won.length, 'group', 'groups')}`;
}

function someone(state: GameState, seat: Seat): Phrase {
  return seat === NOBODY ? say`a rival` : player(state, seat);
}

function name({ state, deed }: Subject): Phrase {
  return square(state, deed);
}

function group({ state, deed }: Subject): Phrase {
  return state.layout.groupOf[deed] < 0 ? say`a group` : say`the ${groupOf(state, deed).name} group`;
}

function price({ state, command, deed }: Subject): Phrase {
  return money(state, command.type === 'bid' ? command.amount : state.layout.prices[deed]);
}

function cash({ state, command }: Subject): Phrase {
  return money(state, state.players[command.seat].cash);
}

function debt({ state, command }: Subject): Phrase {
  return money(state, debtOf(state, command.seat)?.amount ?? 0);
}
