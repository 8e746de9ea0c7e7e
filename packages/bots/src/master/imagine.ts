// Positions that a search looks at. They are copies, changed by facts alone, so they keep the wait of the real one.
import {
  apply,
  copyState,
  interestOnMortgaged,
  levelAbove,
  levelBelow,
  mortgageValue,
  saleValue,
  seededLuck,
  unmortgageCost,
  type DeedCommand,
  type GameState,
  type Items,
  type Luck,
  type Money,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { lossIn } from '../expert/money.ts';
import { nextToRaiseOn } from '../habits/raising.ts';
import { glanceAt } from './mind.ts';

/** For moves that take no luck, such as bidding and ending a turn. */
export const NO_LUCK: Luck = /* @__PURE__ */ seededLuck(0);

/** Builds, sells, mortgages or lifts in place, without asking whether the player may. */
export function manage(position: GameState, type: DeedCommand['type'], square: SquareIndex): void {
  const seat = position.owners[square];
  const { rules, levels, layout } = position;
  const player = position.players[seat];
  if (type === 'build') {
    player.cash -= layout.houseCosts[square];
    apply(position, { type: 'built', seat, square, level: levelAbove(rules, levels[square]) });
  } else if (type === 'sell') {
    player.cash += saleValue(position, square);
    apply(position, { type: 'sold', seat, square, level: levelBelow(rules, levels[square]) });
  } else {
    player.cash += type === 'mortgage' ? mortgageValue(position, square) : -unmortgageCost(position, square);
    position.mortgaged[square] = type === 'mortgage';
  }
}

/** The way to raise money on a deed. */
export function raisingOn({ levels }: GameState, deed: SquareIndex): 'sell' | 'mortgage' {
  return levels[deed] > 0 ? 'sell' : 'mortgage';
}

/** Covers a player's overdraft in place, at the least loss by rule of thumb, and as far as they can. */
export function cover(position: GameState, seat: Seat): GameState {
  const player = position.players[seat];
  while (player.cash < 0) {
    const deed = position.rules.raisingMoney
      ? nextToRaiseOn(position, seat, lossIn(glanceAt(position, seat), -player.cash))
      : -1;
    if (deed < 0) player.cash = 0;
    else manage(position, raisingOn(position, deed), deed);
  }
  return position;
}

/** A copy in which every open debt has been handed over, though that may leave its debtor overdrawn. */
export function withDebtsCharged(state: GameState): GameState {
  const position = copyState(state);
  position.standingRefusals = [];
  for (const debt of state.agenda) {
    if (debt.kind !== 'debt') continue;
    position.players[debt.debtor].cash -= debt.amount;
    for (const creditor of debt.creditors)
      position.players[creditor].cash += debt.amount / debt.creditors.length;
  }
  position.agenda.length = 0;
  return position;
}

/** A copy in which a player has bought a deed of the bank's. */
export function afterSale(start: GameState, seat: Seat, square: SquareIndex, price: Money): GameState {
  const position = copyState(start);
  position.players[seat].cash -= price;
  apply(position, { type: 'deed-acquired', seat, square, from: 'bank', by: 'auction' });
  return cover(position, seat);
}

/** A copy in which two players have swapped an offer's deeds and cards, and its maker has paid `paid`. */
export function afterTrade(start: GameState, { from, to, give, get }: Offer, paid: Money): GameState {
  const position = copyState(start);
  position.players[from].cash -= paid;
  position.players[to].cash += paid;
  handOver(position, from, to, give);
  handOver(position, to, from, get);
  return cover(cover(position, from), to);
}

function handOver(position: GameState, from: Seat, seat: Seat, { squares, cards }: Items): void {
  position.players[seat].cash -= interestOnMortgaged(position, squares);
  for (const square of squares) apply(position, { type: 'deed-acquired', seat, square, from, by: 'trade' });
  if (cards > 0) apply(position, { type: 'cards-passed', from, to: seat, count: cards });
}
