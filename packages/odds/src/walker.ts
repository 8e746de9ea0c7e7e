import {
  playInPlace,
  prospectsOf,
  totalRolled,
  type Command,
  type Fact,
  type GameState,
  type Luck,
  type Money,
  type Prospect,
} from '@freehold/engine';
import type { JailStay, Move } from './chain.ts';

/** One place where a piece came to rest, with the rent that it owed there. */
export interface Stop extends Pick<Move, 'square' | 'card' | 'total'> {
  readonly rent: Money;
  /** No further move came of the same roll. */
  readonly endsRoll: boolean;
}

/** Plays out a turn through the chart, in place. The player buys nothing, pays for a card, and takes the cheapest route. */
export function walkTurn(state: GameState, luck: Luck, stay: JailStay): Stop[] {
  const { turns } = state;
  const facts: Fact[] = [];
  const stops: Stop[] = [];
  let total = 0;
  const endRoll = (): void => void stops.push(...stopsIn(facts.splice(0), state, total));
  for (
    let command = answer(state, stay);
    command;
    command = state.turns === turns ? answer(state, stay) : null
  ) {
    if (command.type === 'roll') endRoll();
    playInPlace({ state, luck, facts }, command);
    if (state.turns === turns) total = totalRolled(state.turn);
  }
  endRoll();
  return stops;
}

function answer(state: GameState, stay: JailStay): Command | null {
  const { seat } = state.turn;
  const to = state.wait?.to;
  if (to === 'roll')
    return { type: stay === 'short' && state.players[seat].inJail ? 'pay-fine' : 'roll', seat };
  if (to === 'route') return { type: 'move', seat, square: prospectsOf(state).reduce(cheaper).square };
  return to === 'purchase' ? { type: 'decline', seat } : to === 'choice' ? { type: 'pay', seat } : null;
}

/** Jail is the last resort, and of two squares that cost the same the further is taken. */
function cheaper(one: Prospect, other: Prospect): Prospect {
  const costOf = ({ meets, amount, salary }: Prospect): Money =>
    meets === 'jail'
      ? Infinity
      : (meets === 'rent' || meets === 'tax' ? amount : meets === 'prize' ? -amount : 0) - salary;
  return (costOf(other) - costOf(one) || one.steps - other.steps) < 0 ? other : one;
}

/** The stops of one roll: one, or two with the scout. A square that a card or Go To Jail moves the piece on from is none. */
function stopsIn(facts: readonly Fact[], { board }: GameState, total: number): Stop[] {
  const stops: { -readonly [Key in keyof Stop]: Stop[Key] }[] = [];
  let drawn: Stop['card'] = null;
  for (const fact of facts) {
    const last = stops.at(-1);
    if (fact.type === 'rolled' && !last)
      stops.push({ square: null, card: null, total, rent: 0, endsRoll: true });
    if (!last) continue;
    if (fact.type === 'card-drawn') {
      const card = board.decks[fact.deck][fact.card];
      drawn = card.effect === 'advance-nearest' ? card : null;
    } else if (fact.type === 'moved' && fact.by === 'scout') {
      last.endsRoll = false;
      stops.push({ square: fact.to, card: null, total, rent: 0, endsRoll: true });
    } else if (fact.type === 'moved' || fact.type === 'jailed') {
      last.square = fact.type === 'moved' ? fact.to : null;
      last.card = drawn;
    } else if (fact.type === 'paid' && fact.for === 'rent') {
      last.rent = fact.amount;
    }
  }
  return stops;
}
