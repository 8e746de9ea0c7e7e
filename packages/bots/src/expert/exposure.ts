import { meanRoll, NOBODY, rentOn, taxOn, type Money, type Seat, type SquareIndex } from '@freehold/engine';
import { reachOf } from '../habits/economy.ts';
import type { Outlook } from './outlook.ts';

/** Something that a player's next turn may cost them. */
export interface Bill {
  readonly amount: Money;
  readonly chance: number;
}

/** The rents and taxes that lie in a player's way. `timing` runs from the long-run odds, at 0, to the next turn's. */
export function billsOf({ state, economy }: Outlook, seat: Seat, timing: number): Bill[] {
  const { owners, board, rules } = state;
  const reach = reachOf(state, economy, seat);
  const total = meanRoll(rules);
  const bills: Bill[] = [];
  board.squares.forEach((square, at) => {
    const amount =
      square.kind === 'tax' ? taxOn(state, seat, at) : owners[at] === seat ? 0 : rentOn(state, at, total);
    if (amount > 0) bills.push({ amount, chance: timing * reach[at] + (1 - timing) * economy.landings[at] });
  });
  return bills;
}

/** What a player with these funds can expect to be short by. With none, it is all that they can expect to pay. */
export function shortfall(bills: readonly Bill[], funds: Money): Money {
  let short = 0;
  for (const { amount, chance } of bills) if (amount > funds) short += chance * (amount - funds);
  return short;
}

/** How many rivals can be expected on a square before a player moves again. */
export function visitsTo(
  { state, economy, tactics, seats }: Outlook,
  seat: Seat,
  square: SquareIndex,
): number {
  let visits = (1 - tactics.timing) * (seats.length - 1) * economy.landings[square];
  for (const rival of seats)
    if (rival !== seat) visits += tactics.timing * reachOf(state, economy, rival)[square];
  return visits;
}

/** The share of the deeds that the bank has yet to sell. */
export function unsoldShare({ state: { layout, owners } }: Outlook): number {
  let unsold = 0;
  for (const deed of layout.deeds) if (owners[deed] === NOBODY) unsold++;
  return unsold / Math.max(layout.deeds.length, 1);
}
