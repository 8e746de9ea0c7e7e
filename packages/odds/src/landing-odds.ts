import { chainOf, stayUnder, type JailStay, type Setting } from './chain.ts';
import { longRunShares } from './long-run.ts';
import { memory } from './memory.ts';
import { addMove, noTraffic, type Traffic } from './traffic.ts';

/** Where a piece rests, as fractions that sum to 1. The jail square's entry is visits only. */
export interface LandingOdds {
  readonly squares: readonly number[];
  readonly inJail: number;
}

/** Which odds are wanted. The defaults are `short` and `roll`; rules without a fine always stay long. */
export interface OddsQuestion {
  readonly jail?: JailStay;
  /** Whether to count where each roll ends, or only where each turn ends. */
  readonly per?: 'roll' | 'turn';
}

interface LongRun {
  readonly roll: LandingOdds;
  readonly turn: LandingOdds;
  /** By square, in one turn. */
  readonly traffic: readonly Traffic[];
  readonly landings: readonly number[];
}

const remember = memory<LongRun>();

/** The long-run odds of resting on each square. They are worked out once for each board and rules. */
export function landingOdds(
  setting: Setting,
  { jail = 'short', per = 'roll' }: OddsQuestion = {},
): LandingOdds {
  return longRunOf(setting, jail)[per];
}

/** How often one player lands on each square in an average turn, extra rolls included. Rent goes by this. */
export function landingsPerTurn(setting: Setting, jail: JailStay = 'short'): readonly number[] {
  return longRunOf(setting, jail).landings;
}

/** The visits that each square gets from one player in an average turn. */
export function trafficPerTurn(setting: Setting, jail: JailStay): readonly Traffic[] {
  return longRunOf(setting, jail).traffic;
}

function longRunOf(setting: Setting, wanted: JailStay): LongRun {
  const stay = stayUnder(setting, wanted);
  return remember(setting, stay, () => solve(setting, stay));
}

function solve(setting: Setting, stay: JailStay): LongRun {
  const size = setting.board.squares.length;
  const chain = chainOf(setting, stay);
  const shares = longRunShares(chain);
  // The entry after the last square is for being in jail.
  const rollEnds = new Array<number>(size + 1).fill(0);
  const turnEnds = new Array<number>(size + 1).fill(0);
  chain.forEach((moves, from) => {
    for (const { square, chance, endsTurn } of moves) {
      rollEnds[square ?? size] += shares[from] * chance;
      if (endsTurn) turnEnds[square ?? size] += shares[from] * chance;
    }
  });
  const turnsPerRoll = sum(turnEnds);
  const traffic = noTraffic(size);
  chain.forEach((moves, from) => {
    for (const move of moves)
      addMove(traffic, setting.rules, move, (shares[from] * move.chance) / turnsPerRoll);
  });
  const landings = traffic.map((square) => square.landings);
  return { roll: asOdds(rollEnds), turn: asOdds(turnEnds), traffic, landings };
}

function asOdds(ends: readonly number[]): LandingOdds {
  const total = sum(ends);
  const odds = ends.map((end) => end / total);
  return { squares: odds.slice(0, -1), inJail: odds[odds.length - 1] };
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}
