import {
  HOTEL,
  meanRoll,
  NOBODY,
  type GameState,
  type GroupLayout,
  type Money,
  type Rules,
  type Seat,
  type Square,
} from '@freehold/engine';
import { landingsPerTurn, nextTurnOdds, returnsOf, withPlainDice, type GroupReturns } from '@freehold/odds';
import { THREE_HOUSES } from './groups.ts';

/** A group, with what it earns from one rival in one turn. */
export interface GroupEconomy extends Pick<GroupLayout, 'kind' | 'squares'> {
  /** For a whole colour group, by the times that each street was built on. Past `top`, the last figure repeats. */
  readonly incomes: readonly Money[];
  /** How many times each street can be built on. */
  readonly top: number;
  /** What one level on every street costs. */
  readonly levelCost: Money;
  /** Its place among the groups, those that repay three houses soonest first. */
  readonly rank: number;
}

/** What a board and its rules are like to invest in. Every income is from one rival in one turn. */
export interface Economy {
  /** In the order of `layout.groups`. */
  readonly groups: readonly GroupEconomy[];
  /** By square: the income of a bare street outside a whole group. */
  readonly alone: readonly Money[];
  /** By square: a street's income by the times that it was built on, and another deed's by how many more of its group are held. */
  readonly stages: readonly (readonly Money[])[];
  /** By square, in an average turn. */
  readonly landings: readonly number[];
  /** What the bank pays a player in an average turn, less taxes. */
  readonly wage: Money;
  /** The average list price, which is the yardstick for every tuned amount. */
  readonly unit: Money;
  /** What a colour group at three houses earns for each unit of money in its houses, on average. */
  readonly usualYield: number;
  /** What a colour group at three houses earns, on average. */
  readonly usualIncome: Money;
  /** By starting square, and after those from jail: the next turn's landings. Filled in as they are needed. */
  readonly reaches: (readonly number[] | undefined)[];
}

const byGame = new WeakMap<Rules, { board: GameState['board']; economy: Economy }>();
const reachesByOdds = new WeakMap<readonly GroupReturns[], Economy['reaches']>();

/** The economy of a game, worked out once. */
export function economyOf(state: GameState): Economy {
  const known = byGame.get(state.rules);
  if (known?.board === state.board) return known.economy;
  const economy = survey(state);
  byGame.set(state.rules, { board: state.board, economy });
  return economy;
}

/** By square, the chance that a player's next turn lands there. A jailed player is taken to stay as long as they may. */
export function reachOf(state: GameState, { reaches }: Economy, seat: Seat): readonly number[] {
  const { at, inJail, jailRolls } = state.players[seat];
  return (reaches[inJail ? state.layout.size + jailRolls : at] ??= nextTurnOdds(
    {
      ...withPlainDice(state),
      owners: state.owners.map(() => NOBODY),
      turn: { ...state.turn, seat: NOBODY },
      players: [{ ...state.players[seat], jailCards: [] }],
    },
    0,
  ).squares);
}

function survey(state: GameState): Economy {
  const { layout, rules, board } = state;
  const returns = returnsOf(withPlainDice(state), 'long');
  const landings = landingsPerTurn(withPlainDice(state), 'long');
  const alone = layout.kinds.map((): Money => 0);
  const stages = layout.kinds.map((): Money[] => []);
  for (const deed of returns.flatMap(({ deeds }) => deeds)) {
    alone[deed.square] = deed.alone.rent;
    stages[deed.square] = deed.stages.map(({ rent }) => rent);
  }
  const groups = returns.map(({ group, stages: returnsByLevel }) => ({
    kind: group.kind,
    squares: group.squares,
    incomes: Array.from(
      { length: HOTEL + 1 },
      (_, builds) => returnsByLevel[Math.min(builds, returnsByLevel.length - 1)].rent,
    ),
    top: returnsByLevel.length - 1,
    levelCost: Math.max(sum(group.squares.map((square) => layout.houseCosts[square])), 1),
  }));
  const ranked = [...groups].sort((one, other) => yieldOf(other) - yieldOf(one));
  const colours = groups.filter(({ kind }) => kind === 'street');
  const taxes = sum(board.squares.map((square, at) => landings[at] * usualCharge(state, square)));
  const lapsPerTurn = meanRoll(rules) / layout.size;
  if (!reachesByOdds.has(returns)) reachesByOdds.set(returns, []);
  return {
    groups: groups.map((group) => ({ ...group, rank: ranked.indexOf(group) })),
    alone,
    stages,
    landings,
    wage: rules.salary * lapsPerTurn - (rules.freeParkingPot ? 0 : taxes),
    unit: Math.max(layout.averagePrice, 1),
    usualYield: mean(colours.filter(({ top }) => top > 0).map(yieldOf)),
    usualIncome: mean(colours.map(({ incomes }) => incomes[THREE_HOUSES])),
    reaches: reachesByOdds.get(returns) ?? [],
  };
}

/** What a tax takes from a player who is worth the starting cash, or less than nothing for a bonus. */
function usualCharge({ rules }: GameState, square: Square): Money {
  if (square.kind === 'bonus') return -square.amount;
  return square.kind === 'tax' ? square.amount || ((square.percent ?? 0) * rules.startingCash) / 100 : 0;
}

function yieldOf({ kind, incomes, levelCost, top }: Omit<GroupEconomy, 'rank'>): number {
  return kind === 'street' && top > 0 ? incomes[THREE_HOUSES] / (THREE_HOUSES * levelCost) : 0;
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

function mean(figures: readonly number[]): number {
  return sum(figures) / Math.max(figures.length, 1);
}
