import {
  current,
  deedsOf,
  legalCommands,
  lowestBid,
  refusalOf,
  rivalsOf,
  sitesFor,
  type Command,
  type GameState,
  type Items,
  type LegalCommand,
  type Seat,
} from '@freehold/engine';
import { answering } from './answers.ts';
import type { Bot, BotContext, Move } from './bot.ts';
import { isWelcome, mayApproach, mayHaggle } from './habits/manners.ts';

const NEVER_SENT: readonly Command['type'][] = ['resign', 'propose-stop'];
const UNDOING: readonly Command['type'][] = ['sell', 'mortgage'];
/** It sells or mortgages without need only one time in this many, or it would soon own nothing that earns. */
const UNDOES_ONE_IN = 8;

/** Picks a kind of legal command at random, and then one of that kind. */
export const random: Bot = answering({
  roll: anyMove,
  end: anyMove,
  purchase: anyMove,
  route: anyMove,
  choice: anyMove,
  bid: anyMove,
  debt: (state, context) => anyMove(state, context, true),
  offer: anyMove,
  transfer: anyMove,
});

function anyMove(state: GameState, context: BotContext, mustRaise = false): Move {
  const mayUndo = mustRaise || context.random(UNDOES_ONE_IN) === 0;
  const commands = legalCommands(state, context.seat)
    .filter(({ type }) => !NEVER_SENT.includes(type) && (mayUndo || !UNDOING.includes(type)))
    .flatMap((command) => completed(state, context, command) ?? []);
  const type = pick(context, [...new Set(commands.map((command) => command.type))]);
  const ofThatType = commands.filter((command) => command.type === type);
  return { command: pick(context, ofThatType), reason: 'by-chance' };
}

function pick<Item>(context: BotContext, items: readonly Item[]): Item {
  return items[context.random(items.length)];
}

/** Fills in the amounts of a bid, an offer or a counter; `null` if those drawn will not do. */
function completed(state: GameState, context: BotContext, command: LegalCommand): Command | null {
  const { type, seat } = command;
  if (type === 'bid') return someBid(state, context);
  if (type !== 'offer' && type !== 'counter') return command;
  const to = type === 'offer' ? pick(context, rivalsOf(state, seat)) : current(state, 'offer').from;
  if (!mayHaggle(state, context) || (type === 'offer' && !mayApproach(state, context, to))) return null;
  const give = someItems(state, context, seat);
  const get = someItems(state, context, to);
  if (!isWelcome(state, { from: seat, to, give, get })) return null;
  return type === 'offer' ? { type, seat, to, give, get } : { type, seat, give, get };
}

function someBid(state: GameState, context: BotContext): Command | null {
  const { seat } = context;
  const { building } = current(state, 'auction');
  const site = building ? { square: pick(context, sitesFor(state, seat, building)) } : null;
  const lowest = lowestBid(state, site?.square);
  const spare = Math.max(state.players[seat].cash - lowest, 0);
  const amount = lowest + context.random(Math.floor(spare / 4) + 1);
  const command: Command = { type: 'bid', seat, amount, ...site };
  return refusalOf(state, command) ? null : command;
}

function someItems(state: GameState, context: BotContext, seat: Seat): Items {
  const { cash, jailCards } = state.players[seat];
  const deeds = deedsOf(state, seat);
  return {
    cash: context.random(2) * context.random(Math.floor(cash / 4) + 1),
    squares: deeds.filter(() => context.random(deeds.length + 1) === 0),
    cards: context.random(jailCards.length + 1),
  };
}
