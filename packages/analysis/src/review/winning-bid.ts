import {
  copyState,
  lowestBid,
  playInPlace,
  seededLuck,
  type Command,
  type Fact,
  type GameState,
  type Money,
  type Seat,
} from '@freehold/engine';
import { quietMove } from '../chances/settle.ts';
import type { Alternative, Branch } from './branches.ts';
import type { Decision } from './decisions.ts';

// A bid is reviewed only if it was its player's last word, so it won. It is judged as a purchase at that price, and not
// by how `expert` would have finished the auction, where a dollar more or less can change who wins.

/** Where a player's last bid leads: the others pass. */
export function wonAsBid({ before, played }: Decision): Branch {
  return { state: auctioned(before, (_, seat) => ({ type: 'pass', seat }), played).state };
}

/** Winning the same deed by the smallest raises, against bids of `expert`'s; `null` unless that would be cheaper. */
export function wonForLess({ before, played, seat }: Decision, amount: Money): Alternative | null {
  const { state, last } = auctioned(
    before,
    (now, bidder) => {
      if (bidder !== seat) return quietMove(now).command;
      return lowestBid(now) < amount ? { type: 'bid', seat, amount: lowestBid(now) } : { type: 'pass', seat };
    },
    played.slice(0, -1),
  );
  return last?.seat === seat ? { commands: [...played.slice(0, -1), last], state } : null;
}

/** Plays the open auction to its close, after some first commands, and gives its last bid. */
function auctioned(
  start: GameState,
  choose: (state: GameState, bidder: Seat) => Command,
  first: readonly Command[] = [],
): { state: GameState; last: Command | null } {
  const game = { state: copyState(start), luck: seededLuck(0), facts: [] as Fact[] };
  const { state, facts } = game;
  const script = [...first];
  let last: Command | null = null;
  while (state.wait?.to === 'bid' && !facts.some(({ type }) => type === 'auction-closed')) {
    const command = script.shift() ?? choose(state, state.wait.seat);
    if (playInPlace(game, command)) break;
    if (command.type === 'bid') last = command;
  }
  return { state, last };
}
