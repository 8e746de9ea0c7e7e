import {
  meanRoll,
  NOBODY,
  type GameState,
  type GroupLayout,
  type Money,
  type Rules,
  type Seat,
} from '@freehold/engine';
import { landingsPerTurn, nextTurnOdds, returnsOf, type GroupReturns } from '@freehold/odds';
import { THREE_HOUSES } from '../habits/groups.ts';

/** A group, with what it earns from one rival in one turn. */
export interface GroupEconomy extends Pick<GroupLayout, 'kind' | 'squares'> {
  /** For a whole colour group, by level. */
  readonly incomes: readonly Money[];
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
  /** By square: a street's income by level, and another deed's by how many more of its group are held. */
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
      ...state,
      owners: state.owners.map(() => NOBODY),
      turn: { ...state.turn, seat: NOBODY },
      players: [{ ...state.players[seat], jailCards: [] }],
    },
    0,
  ).squares);
}

function survey(state: GameState): Economy {
  const { layout, rules, board } = state;
  const returns = returnsOf(state, 'long');
  const landings = landingsPerTurn(state, 'long');
  const alone = layout.kinds.map((): Money => 0);
  const stages = layout.kinds.map((): Money[] => []);
  for (const deed of returns.flatMap(({ deeds }) => deeds)) {
    alone[deed.square] = deed.alone.rent;
    stages[deed.square] = deed.stages.map(({ rent }) => rent);
  }
  const groups = returns.map(({ group, stages: returnsByLevel }) => ({
    kind: group.kind,
    squares: group.squares,
    incomes: returnsByLevel.map(({ rent }) => rent),
    levelCost: Math.max(sum(group.squares.map((square) => layout.houseCosts[square])), 1),
  }));
  const ranked = [...groups].sort((one, other) => yieldOf(other) - yieldOf(one));
  const colours = groups.filter(({ kind }) => kind === 'street');
  const taxes = sum(
    board.squares.map((square, at) => (square.kind === 'tax' ? square.amount * landings[at] : 0)),
  );
  const lapsPerTurn = meanRoll(rules) / layout.size;
  if (!reachesByOdds.has(returns)) reachesByOdds.set(returns, []);
  return {
    groups: groups.map((group) => ({ ...group, rank: ranked.indexOf(group) })),
    alone,
    stages,
    landings,
    wage: rules.salary * lapsPerTurn - (rules.freeParkingPot ? 0 : taxes),
    unit: Math.max(layout.averagePrice, 1),
    usualYield: mean(colours.map(yieldOf)),
    usualIncome: mean(colours.map(({ incomes }) => incomes[THREE_HOUSES])),
    reaches: reachesByOdds.get(returns) ?? [],
  };
}

function yieldOf({ kind, incomes, levelCost }: Omit<GroupEconomy, 'rank'>): number {
  return kind === 'street' ? incomes[THREE_HOUSES] / (THREE_HOUSES * levelCost) : 0;
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

function mean(figures: readonly number[]): number {
  return sum(figures) / Math.max(figures.length, 1);
}
