import { BOTS, contextsFor } from '@freehold/bots';
import { copyState, playInPlace, type Seat } from '@freehold/engine';
import { chancesAtRoll } from '../chances/chances.ts';
import type { Alternative, Branch } from './alternatives.ts';
import { luckBySeat } from './luck-by-seat.ts';
import type { Suspect } from './suspects.ts';

/** What a decision cost against its alternative, over some pairs of continuations. */
export interface Comparison {
  /** The alternative's commands. */
  readonly commands: Alternative['commands'];
  readonly loss: number;
  /** The standard error of `loss`. */
  readonly error: number;
  readonly pairs: number;
}

/** Continuations run this many rounds, and the model judges where they end. */
const HORIZON = 6;
const BATCH = 100;
const MOST_PAIRS = 1500;

/**
 * Plays on from a decision and from its best alternative with `steady` in every seat, each pair on the same luck. It
 * stops once the figure is precise, or is clearly short of `least` in the direction that was suspected.
 */
export function compare(suspect: Suspect, least: number): Comparison {
  const { decision, outcome, idle } = suspect;
  const { seat, step, before } = decision;
  const lastRound = Math.max(before.round + HORIZON, (idle?.lastRound ?? 0) + HORIZON / 2);
  const later = (start: Branch, pair: number, idleUntil = 0): number =>
    chanceLater(start, seat, step * 2 * MOST_PAIRS + pair, lastRound, idleUntil);
  const best = bestOf(suspect.alternatives, (start, pair) => later(start, MOST_PAIRS + pair));
  let [sum, squares] = [0, 0];
  for (let pairs = 1; ; pairs++) {
    const difference = later(best, pairs) - later(outcome, pairs, idle?.lastRound);
    sum += difference;
    squares += difference ** 2;
    if (pairs % BATCH !== 0) continue;
    const loss = sum / pairs;
    const error = Math.sqrt(Math.max(squares / pairs - loss ** 2, 0) / (pairs - 1));
    const isShort = Math.sign(suspect.loss) * loss + 2 * error < least;
    const isPrecise = error < Math.abs(loss) / 8;
    if (isShort || isPrecise || pairs >= MOST_PAIRS) return { commands: best.commands, loss, error, pairs };
  }
}

/** The winner of a short race. It is run on luck of its own, so that a lucky winner does not swell the loss. */
function bestOf(
  alternatives: readonly Alternative[],
  later: (start: Branch, pair: number) => number,
): Alternative {
  if (alternatives.length === 1) return alternatives[0];
  const totals = alternatives.map((branch) =>
    Array.from({ length: BATCH }, (_, pair) => later(branch, pair + 1)).reduce((sum, chance) => sum + chance),
  );
  return alternatives[totals.indexOf(Math.max(...totals))];
}

/** One continuation of a branch. The seat builds nothing up to the round `idleUntil`. */
function chanceLater(
  { state: start, gamble }: Branch,
  seat: Seat,
  seed: number,
  lastRound: number,
  idleUntil: number,
): number {
  const state = copyState(start);
  const game = { state, luck: luckBySeat(state, seed), facts: null };
  const contextAt = contextsFor({ seed, agreesToStop: false });
  if (state.wait) playInPlace(game, gamble ?? { type: 'roll', seat: state.wait.seat });
  while (state.wait) {
    let { command } = BOTS.steady(state, contextAt(state));
    if (command.type === 'roll' && state.round > lastRound) break;
    if (command.type === 'build' && command.seat === seat && state.round <= idleUntil)
      command = { type: 'end', seat };
    if (playInPlace(game, command)) break;
  }
  return chancesAtRoll(state)[seat];
}
