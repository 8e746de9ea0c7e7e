import { applyEntry, isStep, openingState, type GameRecord } from '@freehold/engine';
import type { Cost } from './accuracy.ts';
import { docketsOf, type Docket } from './appeals.ts';
import { decisionsIn } from './decisions.ts';
import { estimateOf } from './estimates.ts';
import { Openings } from './missed-trades.ts';
import { Suspects } from './suspects.ts';

/** What the judge alone makes of a game. */
export interface Screening {
  /** Of every decision, by its first step. */
  readonly costs: Map<number, Cost>;
  /** What is left for the continuations. */
  readonly dockets: readonly Docket[];
}

/** Goes through a game twice, for its decisions and for its openings. It yields how far it has got, from 0 to 1. */
export function* screen(record: GameRecord): Generator<number, Screening> {
  const { header, entries } = record;
  const costs = new Map<number, Cost>();
  const suspects = new Suspects();
  for (const decision of decisionsIn(record)) {
    const estimate = estimateOf(decision);
    if (!estimate) continue;
    const { seat, step } = decision;
    const losses = estimate.options.map(({ loss }) => loss);
    costs.set(step, { seat, step, loss: losses[0], saved: Math.max(0, -losses[losses.length - 1]) });
    suspects.consider(estimate);
    yield step / entries.length / 2;
  }

  const openings = new Openings();
  const state = openingState(header);
  for (const entry of entries) {
    if (isStep(entry)) openings.consider(state, entry);
    applyEntry(state, entry);
    yield (1 + state.step / entries.length) / 2;
  }
  return { costs, dockets: docketsOf(suspects.found(), openings.untried(), state.step) };
}
