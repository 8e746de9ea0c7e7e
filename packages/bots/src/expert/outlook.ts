import { NOBODY, type GameState, type Seat } from '@freehold/engine';
import { economyOf, type Economy } from '../habits/economy.ts';
import type { Tactics, Tuning, Weights } from './tuning.ts';

/** A position, with all that `expert` needs to think about it. It is good until the state changes. */
export interface Outlook {
  readonly state: GameState;
  readonly economy: Economy;
  readonly weights: Weights;
  readonly tactics: Tactics;
  /** Whose view this is, or `NOBODY` for an onlooker's. */
  readonly viewer: Seat;
  /** The players still in. */
  readonly seats: readonly Seat[];
}

/** With fewer rounds than this to go, what counts is more and more the net worth at the end. */
const CLOSING_ROUNDS = 30;

/** Gets ready to think about a position. */
export function outlookOf(state: GameState, { weights, tactics }: Tuning, viewer: Seat = NOBODY): Outlook {
  const { raisingMoney, trading, maxRounds } = state.rules;
  const seats: Seat[] = [];
  for (let seat = 0; seat < state.players.length; seat++) if (!state.players[seat].bankrupt) seats.push(seat);
  const usual = !raisingMoney ? weights.simple : trading ? weights.trading : weights.noTrading;
  const future = maxRounds === null ? 1 : Math.max(maxRounds - state.round + 0.5, 0) / CLOSING_ROUNDS;
  return {
    state,
    economy: economyOf(state),
    weights: future < 1 ? closing(usual, future) : usual,
    tactics,
    viewer,
    seats,
  };
}

/** The weights when only this share of the usual future is left. With none, wealth is net worth. */
function closing(weights: Weights, future: number): Weights {
  const towards = (last: number, weight: number): number => last + future * (weight - last);
  return {
    ...weights,
    horizon: future * weights.horizon,
    income: future * weights.income,
    quietIncome: future * future * weights.quietIncome,
    earlyFunds: future * weights.earlyFunds,
    hopes: future * future * weights.hopes,
    deeds: towards(1, weights.deeds),
    buildings: towards(0.5, weights.buildings),
    later: weights.later / Math.sqrt(future + 0.02),
  };
}
