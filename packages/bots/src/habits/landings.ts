import {
  cardChoice,
  meanRoll,
  prospectsOf,
  rentOn,
  repairBill,
  rivalsOf,
  squareAfter,
  stepsByCard,
  type Card,
  type DeckName,
  type GameState,
  type Money,
  type Prospect,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { onSquare, plain } from '../moves.ts';
import type { Reason } from '../reason.ts';

/** What some steps forwards are worth: their share of a lap's salary. */
function worthOfSteps({ rules, layout }: GameState, steps: number): Money {
  return (rules.salary * steps) / layout.size;
}

/** What a trip to jail from a square costs: the fine, and the way to Go that is gained or lost. */
function worthOfJail(state: GameState, from: SquareIndex): Money {
  return worthOfSteps(state, (state.layout.jail ?? from) - from) - state.rules.jailFine;
}

function worthOfCard(state: GameState, seat: Seat, at: SquareIndex, card: Card): Money {
  switch (card.effect) {
    case 'collect':
      return card.amount;
    case 'pay':
    case 'pay-or-draw':
      return -card.amount;
    case 'collect-from-each-player':
      return card.amount * rivalsOf(state, seat).length;
    case 'pay-each-player':
      return -card.amount * rivalsOf(state, seat).length;
    case 'repairs':
      return -repairBill(state, seat, card);
    case 'get-out-of-jail':
      return state.rules.jailFine / 2;
    case 'go-to-jail':
      return worthOfJail(state, at);
    case 'advance':
    case 'advance-nearest':
    case 'move-forward':
    case 'move-back':
    case 'move-back-to': {
      const steps = stepsByCard(state.layout, at, card);
      const to = squareAfter(state.layout, at, steps);
      return (
        worthOfSteps(state, steps) -
        (state.owners[to] === seat ? 0 : rentOn(state, to, meanRoll(state.rules)))
      );
    }
  }
}

/** What a card drawn on a square brings on average. Like a person, it does not count the cards that it has seen. */
export function worthOfDraw(state: GameState, seat: Seat, at: SquareIndex, deck: DeckName): Money {
  const cards = state.board.decks[deck];
  return cards.reduce((sum, card) => sum + worthOfCard(state, seat, at, card), 0) / Math.max(cards.length, 1);
}

/** What a route brings in money, counting its steps towards Go. A deed for sale counts for nothing here. */
export function worthOfRoute(
  state: GameState,
  seat: Seat,
  { square, salary, meets, amount }: Prospect,
): Money {
  const way = salary + worthOfSteps(state, square - state.players[seat].at);
  if (meets === 'card') return way + worthOfDraw(state, seat, square, state.layout.kinds[square] as DeckName);
  if (meets === 'jail') return way + worthOfJail(state, square);
  return way + (meets === 'prize' ? amount : meets === 'sale' ? 0 : -amount);
}

/** Takes the route that scores highest; of equals, the first on the board. */
export function bestRoute(
  state: GameState,
  seat: Seat,
  score: (route: Prospect) => number,
  reason?: Reason,
): Move {
  const routes = prospectsOf(state);
  const scores = routes.map(score);
  const best = routes[scores.reduce((top, figure, place) => (figure > scores[top] ? place : top), 0)];
  const buys = best.meets === 'sale' && best.amount <= state.players[seat].cash + best.salary;
  return onSquare('move', seat, best.square, reason ?? (buys ? 'goes-to-buy' : 'best-route'));
}

/** Draws only when that is strictly better, so that cards which offer one another cannot go on for ever. */
export function payOrDraw(state: GameState, seat: Seat): Move {
  const { amount = 0, deck = 'chance' } = cardChoice(state) ?? {};
  return worthOfDraw(state, seat, state.players[seat].at, deck) > -amount
    ? plain('draw', seat, 'better-to-draw')
    : plain('pay', seat, 'cheaper-to-pay');
}
