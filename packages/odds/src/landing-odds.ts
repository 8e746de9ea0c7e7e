import { apply, createPosition, initialState, layoutOf, seededLuck } from '@freehold/engine';
import { chainOf, isSimulated, stayUnder, type JailStay, type Setting } from './chain.ts';
import { longRunShares } from './long-run.ts';
import { memory } from './memory.ts';
import { giveTurn, readyToRoll } from './ready.ts';
import { addMove, noTraffic, type Traffic } from './traffic.ts';
import { walkTurn } from './walker.ts';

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

/** The turns from which the long-run odds of the speed die are counted. */
export const SIMULATED_TURNS = 200_000;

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
  return remember(setting, stay, () => {
    const { rollEnds, turnEnds, traffic } = (isSimulated(setting) ? simulate : solve)(setting, stay);
    const landings = traffic.map((square) => square.landings);
    return { roll: asOdds(rollEnds), turn: asOdds(turnEnds), traffic, landings };
  });
}

/** By square, and after the last for being in jail: how many rolls and turns end there. Traffic is for one turn. */
interface Counts {
  readonly rollEnds: number[];
  readonly turnEnds: number[];
  readonly traffic: Traffic[];
}

function noCounts(size: number): Counts {
  const none = (): number[] => new Array<number>(size + 1).fill(0);
  return { rollEnds: none(), turnEnds: none(), traffic: noTraffic(size) };
}

/** One piece goes round a board on which a rival owns every deed, bare. */
function simulate({ board, rules }: Setting, stay: JailStay): Counts {
  const { size, deeds } = layoutOf(board);
  const owns = deeds.map((square) => ({ square, level: 0, mortgaged: false }));
  const players = [
    { name: '', lapped: true },
    { name: '', owns },
  ];
  const state = readyToRoll({ ...initialState(createPosition({ board, players })), rules }, 0, 0);
  const luck = seededLuck(0);
  const counts = noCounts(size);
  for (let turn = 0; turn < SIMULATED_TURNS; turn++) {
    giveTurn(state, 0);
    const stops = walkTurn(state, luck, stay);
    for (const stop of stops) {
      addMove(counts.traffic, rules, stop, 1 / SIMULATED_TURNS);
      if (stop.endsRoll) counts.rollEnds[stop.square ?? size]++;
    }
    counts.turnEnds[stops[stops.length - 1].square ?? size]++;
    for (const held of state.players[0].jailCards) apply(state, { type: 'card-returned', seat: 0, ...held });
  }
  return counts;
}

function solve(setting: Setting, stay: JailStay): Counts {
  const size = setting.board.squares.length;
  const chain = chainOf(setting, stay);
  const shares = longRunShares(chain);
  const { rollEnds, turnEnds, traffic } = noCounts(size);
  chain.forEach((moves, from) => {
    for (const { square, chance, endsTurn } of moves) {
      rollEnds[square ?? size] += shares[from] * chance;
      if (endsTurn) turnEnds[square ?? size] += shares[from] * chance;
    }
  });
  const turnsPerRoll = sum(turnEnds);
  chain.forEach((moves, from) => {
    for (const move of moves)
      addMove(traffic, setting.rules, move, (shares[from] * move.chance) / turnsPerRoll);
  });
  return { rollEnds, turnEnds, traffic };
}

function asOdds(ends: readonly number[]): LandingOdds {
  const total = sum(ends);
  const odds = ends.map((end) => end / total);
  return { squares: odds.slice(0, -1), inJail: odds[odds.length - 1] };
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}
