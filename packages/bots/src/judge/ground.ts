import { HOTEL, type GameState, type Money, type Seat, type SquareIndex } from '@freehold/engine';
import { throwsOf } from '@freehold/odds';
import { economyOf, reachOf, type Economy } from '../habits/economy.ts';
import { THREE_HOUSES } from '../habits/groups.ts';

/** Streets that are built on together: a colour group or, where the rules need no whole groups, one street. */
export interface Site {
  readonly squares: readonly SquareIndex[];
  /** How many times each street can be built on. */
  readonly top: number;
  /** What one level on every street costs. */
  readonly levelCost: Money;
  /** What it earns from one rival in one turn, at three houses and at the top. */
  readonly developed: Money;
  readonly full: Money;
  /** What makes it worth wanting: its income at three houses, marked down if those are dear. */
  readonly promise: Money;
}

/** By square, how often a player lands there in their next turn, and in the two turns after that. */
export interface Way {
  readonly next: Float64Array;
  readonly later: Float64Array;
}

/** What the judge knows of a board and its rules, whatever the position. */
export interface Ground {
  readonly economy: Economy;
  /** Those that repay three houses soonest come first. */
  readonly sites: readonly Site[];
  /** The rent of one landing, `STAGES` to a square, by the economy's stages. Past the last, it repeats. */
  readonly rents: Float64Array;
  /** By square, the rent of a bare street outside a whole group. */
  readonly loneRents: Float64Array;
  readonly landings: Float64Array;
}

/** The room for each square in `Ground.rents`. */
export const STAGES = HOTEL + 2;

const grounds = new WeakMap<Economy, Ground>();
const waysByReach = new WeakMap<readonly number[], Way>();

/** The ground of a game, worked out once. */
export function groundOf(state: GameState): Ground {
  const economy = economyOf(state);
  let ground = grounds.get(economy);
  if (!ground) grounds.set(economy, (ground = survey(state, economy)));
  return ground;
}

/** Where a player is headed. Past the next turn it is rough: it goes by the dice, and by each square's usual traffic. */
export function wayOf(state: GameState, { economy, landings }: Ground, seat: Seat): Way {
  const reach = reachOf(state, economy, seat);
  let way = waysByReach.get(reach);
  if (way) return way;
  const second = thrownOn(state, reach);
  const third = thrownOn(state, second);
  const later = landings.map((usual, square) => usual * reach.length * (second[square] + third[square]));
  waysByReach.set(reach, (way = { next: Float64Array.from(reach), later }));
  return way;
}

function thrownOn({ rules }: GameState, from: readonly number[]): number[] {
  const scale = Math.max(
    from.reduce((sum, chance) => sum + chance),
    1,
  );
  const to = from.map(() => 0);
  for (const { total, chance } of throwsOf(rules))
    from.forEach((start, square) => (to[(square + total) % from.length] += (chance * start) / scale));
  return to;
}

function survey({ layout, rules }: GameState, economy: Economy): Ground {
  const { stages, alone, landings, usualYield } = economy;
  const at = (square: SquareIndex, stage: number): Money =>
    stages[square][Math.min(stage, stages[square].length - 1)];
  const perLanding = (square: SquareIndex, income: Money): Money =>
    income > 0 ? income / landings[square] : 0;
  const rents = new Float64Array(layout.size * STAGES);
  for (const deed of layout.deeds)
    for (let stage = 0; stage < STAGES; stage++)
      rents[deed * STAGES + stage] = perLanding(deed, at(deed, stage));
  const colours = layout.groups.filter(({ kind }) => kind === 'street').map(({ squares }) => squares);
  const sites = (rules.wholeGroups ? colours : colours.flat().map((street) => [street])).map(
    (squares): Site => {
      const sum = (figure: (street: SquareIndex) => number): number =>
        squares.reduce((all, street) => all + figure(street), 0);
      const levelCost = Math.max(
        sum((street) => layout.houseCosts[street]),
        1,
      );
      const [developed, full] = [THREE_HOUSES, HOTEL].map((stage) => sum((street) => at(street, stage)));
      const promise = developed ** 2 / (developed + usualYield * THREE_HOUSES * levelCost + Number.MIN_VALUE);
      return { squares, top: stages[squares[0]].length - 1, levelCost, developed, full, promise };
    },
  );
  return {
    economy,
    sites: sites.sort((one, other) => other.developed / other.levelCost - one.developed / one.levelCost),
    rents,
    loneRents: Float64Array.from(alone, (income, square) => perLanding(square, income)),
    landings: Float64Array.from(landings),
  };
}
