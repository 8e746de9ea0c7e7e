import {
  canRaise,
  couldBuild,
  couldMortgage,
  couldSell,
  current,
  deedsOf,
  lowestBid,
  type GameState,
} from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { bid, END, onSquare, plain, ROLL, vote } from '../moves.ts';

const RESERVE = 150;

/** Sensible buying and building, with a cash reserve. */
export function steady(state: GameState, context: BotContext): Move {
  const { seat } = context;
  const { cash, at } = state.players[seat];
  const { prices, houseCosts } = state.layout;
  switch (state.wait?.to) {
    case 'end': {
      const site = deedsOf(state, seat).find(
        (deed) => !couldBuild(state, seat, deed) && cash - houseCosts[deed] >= RESERVE,
      );
      return site === undefined ? END[seat] : onSquare('build', seat, site, 'raises-rent');
    }
    case 'purchase':
      return cash >= prices[at]
        ? plain('buy', seat, 'worth-the-price')
        : plain('decline', seat, 'cannot-afford');
    case 'bid': {
      const { square, building } = current(state, 'auction');
      const amount = lowestBid(state) + 19;
      return !building && amount <= Math.min(cash, prices[square])
        ? bid(seat, amount, 'worth-the-price')
        : plain('pass', seat, 'too-dear');
    }
    case 'debt': {
      if (canRaise(state, seat) < current(state, 'debt').amount) return plain('bankrupt', seat, 'cannot-pay');
      const deeds = deedsOf(state, seat);
      const deed = deeds.find((square) => !couldMortgage(state, seat, square));
      if (deed !== undefined) return onSquare('mortgage', seat, deed, 'least-loss');
      return onSquare(
        'sell',
        seat,
        deeds.filter((square) => !couldSell(state, seat, square))[0],
        'least-loss',
      );
    }
    case 'offer':
      return plain('reject', seat, 'not-trading');
    case 'transfer':
      return plain('keep', seat, 'keeps-reserve');
    case 'vote':
      return vote(context);
    default:
      return ROLL[seat];
  }
}
