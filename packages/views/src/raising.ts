import {
  canRaise,
  current,
  deedsOf,
  mortgageValue,
  refusalOf,
  type GameState,
  type Money,
  type Seat,
  type DeedCommand,
  type SquareIndex,
} from '@freehold/engine';
import { plural, say, type Phrase } from '@freehold/i18n';
import { describeDeeds, money } from '@freehold/narration';
import { tryOut, type Plan } from './plans.ts';
import { typicalRent } from './property.ts';

/**
 * A way to bring a player's cash up to a sum while giving up little rent: mortgages outside whole colour groups first,
 * then the rest, and buildings last. It serves a debt, and a purchase or a bid that the cash does not cover.
 */
function planRaising(state: GameState, seat: Seat, sum: Money): Plan {
  const plan = tryOut(state, seat, (now) => {
    if (now.players[seat].cash >= sum) return null;
    const ways = deedsOf(now, seat)
      .flatMap((square): DeedCommand[] => [
        { type: 'mortgage', seat, square },
        { type: 'sell', seat, square },
      ])
      .filter((command) => !refusalOf(now, command));
    return ways.sort((a, b) => reluctance(now, a) - reluctance(now, b))[0] ?? null;
  });
  // A late, large step can make earlier mortgages needless.
  let spare = state.players[seat].cash + plan.cash - sum;
  const needed = plan.commands.toReversed().filter((command) => {
    const value = command.type === 'mortgage' ? mortgageValue(state, command.square) : Infinity;
    if (value > spare) return true;
    spare -= value;
    return false;
  });
  return needed.length === plan.commands.length ? plan : tryOut(state, seat, () => needed.pop() ?? null);
}

function reluctance(state: GameState, { type, seat, square }: DeedCommand): number {
  const { layout, groupOwners } = state;
  const inWholeGroup = layout.kinds[square] === 'street' && groupOwners[layout.groupOf[square]] === seat;
  const rank = type === 'sell' ? 2 : inWholeGroup ? 1 : 0;
  const rentPerDollar =
    typicalRent(state, square) /
    (1 + (type === 'sell' ? layout.houseCosts[square] * state.levels[square] : layout.prices[square]));
  return rank + rentPerDollar / (1 + rentPerDollar);
}

/** A way for a player to meet a price that their cash falls short of; `null` if it does not, or there is none. */
export function planToAfford(state: GameState, seat: Seat, price: Money): Plan | null {
  const { cash } = state.players[seat];
  const plan = cash < price ? planRaising(state, seat, price) : null;
  return plan && cash + plan.cash >= price ? plan : null;
}

/** The open debt, as the debt view shows it. */
export interface DebtView {
  readonly owed: Money;
  readonly cash: Money;
  readonly canRaise: Money;
  /** A way to pay; `null` if selling and mortgaging everything would not do. */
  readonly suggestion: Plan | null;
}

/** What the awaited debtor owes, what they can raise, and a way to pay. */
export function debtView(state: GameState): DebtView {
  const { debtor, amount } = current(state, 'debt');
  const most = canRaise(state, debtor);
  const suggestion = most >= amount ? planRaising(state, debtor, amount) : null;
  return { owed: amount, cash: state.players[debtor].cash, canRaise: most, suggestion };
}

/** A plan that raises money, as a sentence: "Sell 2 buildings from Boardwalk and mortgage Baltic Avenue to raise $230." */
export function describeRaising(state: GameState, { commands, cash }: Plan): Phrase {
  const named = (type: DeedCommand['type']): SquareIndex[] =>
    commands.filter((command) => command.type === type).map((command) => command.square);
  const [sold, mortgaged] = [named('sell'), named('mortgage')];
  const [sum, deeds] = [money(state, cash), describeDeeds(state, mortgaged)];
  if (sold.length === 0) return say`Mortgage ${deeds} to raise ${sum}.`;
  const streets = describeDeeds(state, sold);
  return mortgaged.length === 0
    ? say`Sell ${plural(sold.length, '# building', '# buildings')} from ${streets} to raise ${sum}.`
    : say`Sell ${plural(sold.length, '# building', '# buildings')} from ${streets} and mortgage ${deeds} to raise ${sum}.`;
}
