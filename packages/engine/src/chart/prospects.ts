import type { Fact } from '../facts.ts';
import { seededLuck } from '../luck/luck.ts';
import type { Money, SquareIndex } from '../quantities.ts';
import { routesOf } from '../rules/speed-die.ts';
import { copyState, type GameState } from '../state/state.ts';
import { playInPlace } from './fast-driver.ts';

/** What a square holds for a player who comes to it. `amount` is the sum owed, the price asked, or the sum won. */
export interface Landing {
  readonly meets: 'rent' | 'tax' | 'sale' | 'prize' | 'card' | 'jail' | 'nothing';
  readonly amount: Money;
}

/** One square that a bus or a triple offers, and what going there would bring. */
export interface Prospect extends Landing {
  readonly square: SquareIndex;
  readonly steps: number;
  /** What is drawn at Go on the way. */
  readonly salary: Money;
}

/** Nothing is read past the draw of a card, so this luck stands in for the game's own and gives none of it away. */
const NO_LUCK = seededLuck(0);

/** The squares that the player may choose between, in board order. Each is tried on a copy, so the chart has the say. */
export function prospectsOf(state: GameState): Prospect[] {
  const { seat } = state.turn;
  return routesOf(state).map((square) => {
    const facts: Fact[] = [];
    playInPlace({ state: copyState(state), luck: NO_LUCK, facts }, { type: 'move', seat, square });
    let [steps, salary] = [0, 0];
    for (const fact of facts) {
      if (fact.type === 'moved') steps = fact.steps;
      else if (fact.type === 'paid' && (fact.for === 'salary' || fact.for === 'go-bonus'))
        salary += fact.amount;
      else return { square, steps, salary, ...landingOf(fact, state.layout.prices[square]) };
    }
    throw new Error('A move led to no wait.');
  });
}

/** The first fact after a move tells what the square did. */
function landingOf(fact: Fact, price: Money): Landing {
  if (fact.type === 'paid' || fact.type === 'debt-opened')
    return { meets: fact.for === 'rent' || fact.for === 'tax' ? fact.for : 'prize', amount: fact.amount };
  if (fact.type === 'waiting' && fact.to === 'purchase') return { meets: 'sale', amount: price };
  return {
    meets: fact.type === 'card-drawn' ? 'card' : fact.type === 'jailed' ? 'jail' : 'nothing',
    amount: 0,
  };
}
