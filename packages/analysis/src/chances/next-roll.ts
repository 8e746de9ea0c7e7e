import { canRaise, NOBODY, type GameState, type Money, type Seat } from '@freehold/engine';
import { throwsOf } from '@freehold/odds';

/** What one round of rolls from where the pieces stand holds for a player. Cards are left out. */
export interface NextRoll {
  /** The rent that they can expect to owe, and to be owed. */
  bill: Money;
  takings: Money;
  /** The part of that bill that only selling buildings would cover. */
  shortfall: Money;
  /** The chance of a rent that they cannot raise, and of a rival owing them one. */
  ruin: number;
  windfall: number;
  /** The list price of the unsold deed that they can expect to land on. */
  finds: Money;
}

const NOTHING: NextRoll = { bill: 0, takings: 0, shortfall: 0, ruin: 0, windfall: 0, finds: 0 };

/** By seat, what everyone's next roll may bring. A jailed player moves only on a double. */
export function nextRollsOf(
  state: GameState,
  rents: readonly Money[],
  fundsOf: (seat: Seat) => Money,
): NextRoll[] {
  const { players, owners, layout, rules } = state;
  const throws = throwsOf(rules);
  const prospects = players.map(() => ({ ...NOTHING }));
  players.forEach(({ at, inJail, bankrupt, cash }, seat) => {
    if (bankrupt) return;
    const prospect = prospects[seat];
    const funds = fundsOf(seat);
    const most = rules.raisingMoney ? canRaise(state, seat) : cash;
    for (const { total, double, chance } of throws) {
      const square = (at + total) % layout.size;
      const owner = owners[square];
      if (owner === seat || (inJail && !double)) continue;
      if (owner === NOBODY) {
        prospect.finds += chance * layout.prices[square];
        continue;
      }
      const paid = Math.min(rents[square], most);
      prospect.bill += chance * paid;
      prospect.shortfall += chance * Math.max(paid - funds, 0);
      prospects[owner].takings += chance * paid;
      if (rents[square] <= most) continue;
      prospect.ruin += chance;
      prospects[owner].windfall += chance;
    }
  });
  return prospects;
}
