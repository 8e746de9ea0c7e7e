import { BOTS, completesGroup, positionValues, type Bot, type BotContext, type Move } from '@freehold/bots';
import {
  copyState,
  couldOffer,
  current,
  deedsHeldIn,
  deedsOf,
  groupOf,
  lowestBid,
  NO_ITEMS,
  OFFERS_PER_TURN,
  playInPlace,
  rivalsOf,
  seededLuck,
  type Command,
  type GameState,
  type Items,
  type Money,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';

/** What it offers for a street that it collects, in list prices. */
const LOWBALLS = [0.5, 0.8, 1];
/** What it offers for the last streets of a group. */
const RANSOMS = [0.5, 1, 1.25, 1.5, 2, 2.5, 3];
/** What it asks for a mortgaged deed, whose part in net worth is 0.5. */
const MARKUPS = [3, 2, 1.5, 1, 0.75];
/** After this round little changes from one turn to the next, and it tries only in every tenth. */
const RESTLESS_ROUNDS = 60;

/**
 * A player built to rob `expert`. It buys, builds and pays its debts as `expert` does, and has no manners. It also knows
 * its victim inside out: it tries each trick on a copy of the game, and so pays the least that would be taken and bids
 * a deed up to the last bid that would be topped.
 */
export const robber: Bot = (state, context) => {
  if (state.wait?.to === 'offer') return takeIfBargain(state, context);
  if (state.wait?.to !== 'end') return sharp(state, context);
  return swindle(state, context) ?? BOTS.expert(state, { ...context, trading: false });
};

/** `expert` with the robber's tricks as well as its own trades. What it wins over a quarter is what the tricks are worth. */
export const sharp: Bot = (state, context) => {
  if (state.wait?.to === 'bid') return bidUp(state, context);
  return (state.wait?.to === 'end' ? swindle(state, context) : null) ?? BOTS.expert(state, context);
};

/** The trick that raises its own chances most, of those that the victim would fall for. */
function swindle(state: GameState, context: BotContext): Move | null {
  const { seat } = context;
  if (state.round > RESTLESS_ROUNDS && state.round % 10 !== 0) return null;
  const before = positionValues(state)[seat];
  const tries = rivalsOf(state, seat)
    .flatMap((rival) => [...tricks(state, seat, rival)])
    .filter((offer) => !couldOffer(state, offer))
    .map(({ to, give, get }) => {
      const command = { type: 'offer', seat, to, give, get } as const;
      const offered = after(state, command);
      const chances = positionValues(after(offered, { type: 'accept', seat: to }));
      return { command, offered, gain: chances[seat] - before };
    });
  const best = tries
    .filter(({ gain }) => gain > 0)
    .sort((one, other) => other.gain - one.gain)
    .slice(0, OFFERS_PER_TURN)
    .find(({ command, offered }) => wouldAccept(BOTS.expert, offered, { ...context, seat: command.to }));
  return best ? { command: best.command, reason: 'by-habit' } : null;
}

/** The victim is left no offers to make, which saves it the work of finding a counter. */
export function wouldAccept(victim: Bot, offered: GameState, context: BotContext): boolean {
  offered.turn.offers = new Array<Seat>(OFFERS_PER_TURN).fill(context.seat);
  return victim(offered, context).command.type === 'accept';
}

/** Cash or mortgaged deeds for the last streets of a group, lowball offers, and mortgaged deeds at a markup. */
function* tricks(state: GameState, from: Seat, to: Seat): Generator<Offer> {
  const junk = deedsOf(state, from).filter(
    (deed) =>
      state.mortgaged[deed] &&
      deedsHeldIn(state, groupOf(state, deed), from) === 1 &&
      !completesGroup(state, to, items(0, [deed]), NO_ITEMS),
  );
  for (const group of state.layout.groups) {
    const wanted = group.squares.filter((deed) => state.owners[deed] === to);
    if (wanted.length === 0 || deedsHeldIn(state, group, from) === 0) continue;
    const get = items(0, wanted);
    const isLast = completesGroup(state, from, get, NO_ITEMS);
    const bait = junk.filter((deed) => !group.squares.includes(deed)).slice(0, 2);
    for (const times of isLast ? RANSOMS : LOWBALLS) {
      const price = times * worthOf(state, wanted);
      yield { from, to, give: items(price, []), get };
      if (bait.length > 0)
        yield { from, to, give: items(Math.max(price - worthOf(state, bait), 0), bait), get };
    }
  }
  for (const deed of junk)
    for (const times of MARKUPS)
      yield { from, to, give: items(0, [deed]), get: items(times * state.layout.prices[deed], []) };
}

/** Takes an offer only if `expert` would, and it gets a group without giving one or else gains at list prices. */
function takeIfBargain(state: GameState, context: BotContext): Move {
  const { from, to, give, get } = current(state, 'offer');
  const groups =
    Number(completesGroup(state, to, give, get)) - Number(completesGroup(state, from, get, give));
  const gain = give.cash + worthOf(state, give.squares) - get.cash - worthOf(state, get.squares);
  const takes =
    (groups > 0 || (groups === 0 && gain > 0)) && BOTS.expert(state, context).command.type === 'accept';
  return { command: { type: takes ? 'accept' : 'reject', seat: to }, reason: 'by-habit' };
}

/** Where `expert` would pass, it raises all the same, so long as some rival would top the bid. */
function bidUp(state: GameState, context: BotContext): Move {
  const { seat } = context;
  const honest = BOTS.expert(state, context);
  const { building, square } = current(state, 'auction');
  if (honest.command.type !== 'pass' || building) return honest;
  for (const share of [0.25, 0.1, 0]) {
    const amount = lowestBid(state) + Math.floor(share * state.layout.prices[square]);
    if (amount > state.players[seat].cash) continue;
    const move: Move = { command: { type: 'bid', seat, amount }, reason: 'by-habit' };
    if (isTopped(after(state, move.command), context)) return move;
  }
  return honest;
}

function isTopped(state: GameState, context: BotContext): boolean {
  const { deedMoves } = state;
  while (state.wait?.to === 'bid' && state.deedMoves === deedMoves) {
    const move = BOTS.expert(state, { ...context, seat: state.wait.seat });
    if (move.command.type === 'bid') return true;
    playInPlace({ state, luck: seededLuck(0), facts: null }, move.command);
  }
  return false;
}

/** A copy of a state after a command that takes no luck. */
export function after(state: GameState, command: Command): GameState {
  const game = { state: copyState(state), luck: seededLuck(0), facts: null };
  playInPlace(game, command);
  return game.state;
}

function items(cash: Money, squares: readonly SquareIndex[]): Items {
  return { cash: Math.round(cash), squares, cards: 0 };
}

function worthOf({ layout, mortgaged }: GameState, deeds: readonly SquareIndex[]): Money {
  return deeds.reduce((sum, deed) => sum + layout.prices[deed] / (mortgaged[deed] ? 2 : 1), 0);
}
