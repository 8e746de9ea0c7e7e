import { reviewsOf, type Finding, type Review } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import { compare } from '../packages/analysis/src/review/continuations.ts';
import { decisionsIn } from '../packages/analysis/src/review/decisions.ts';
import { suspectsIn } from '../packages/analysis/src/review/suspects.ts';
import type { Measure } from '../tooling/bench/measure.ts';
import { BLUNDERS, plantedGame } from './chances/blunders.ts';

/** Neither the models nor the review's thresholds were set on games from this seed up. */
const FIRST_SEED = 500_000;
const PLANTED_GAMES = 100;
const TYPICAL_STEPS = 1000;

export default function review(): Measure[] {
  return [...speed(), ...blunders()];
}

/** It comes first, so that the code is as cold as it is for a player. */
function speed(): Measure[] {
  let record: GameRecord;
  let seed = 0;
  do record = plantedGame(seed++, null).record;
  while (Math.abs(record.entries.length - TYPICAL_STEPS) > TYPICAL_STEPS / 20);
  const began = performance.now();
  let graphed = NaN;
  for (const { chances } of reviewsOf(record))
    if (chances.length > record.entries.length) graphed ||= performance.now() - began;
  const [whole, game] = [performance.now() - began, `${record.entries.length} steps`];
  return [
    { name: `${game}: the graph`, figure: graphed / 1000, unit: 's', atMost: 1 },
    { name: `${game}: the whole review`, figure: whole / 1000, unit: 's', atMost: 10 },
    { name: 'continuations', figure: continuationsASecond(record), unit: 'a second', atLeast: 2000 },
  ];
}

function continuationsASecond(record: GameRecord): number {
  const search = suspectsIn(record);
  let reached = search.next();
  while (!reached.done) reached = search.next();
  const began = performance.now();
  const pairs = reached.value.reduce(
    (sum, suspect) => sum + compare({ ...suspect, alternatives: suspect.alternatives.slice(0, 1) }, 0).pairs,
    0,
  );
  return (2000 * pairs) / (performance.now() - began);
}

type Steps = Pick<Finding, 'step' | 'lastStep'>;

function touches({ step, lastStep }: Steps, from: number, to: number): boolean {
  return lastStep >= from && step <= to;
}

function blunders(): Measure[] {
  const tallies = BLUNDERS.map(() => ({ planted: 0, found: 0 }));
  let [decisions, faulted] = [0, 0];
  for (let seed = FIRST_SEED, games = 0; games < PLANTED_GAMES; seed++) {
    const kind = games % BLUNDERS.length;
    const { record, planted } = plantedGame(seed, BLUNDERS[kind]);
    if (!planted) continue;
    games++;
    const isForced = (steps: Steps): boolean => touches(steps, planted.from, planted.to);
    const faults = ([...reviewsOf(record)].at(-1) as Review).findings.filter(({ loss }) => loss > 0);
    tallies[kind].planted++;
    if (faults.some((fault) => fault.seat === planted.seat && touches(fault, planted.step, planted.step)))
      tallies[kind].found++;
    faulted += faults.filter((fault) => !isForced(fault)).length;
    for (const decision of decisionsIn(record)) if (!isForced(decision)) decisions++;
  }
  const found = tallies.reduce((sum, tally) => sum + tally.found, 0);
  return [
    { name: 'planted blunders found', figure: (100 * found) / PLANTED_GAMES, unit: '%', atLeast: 90 },
    ...tallies.map(({ planted, found }, kind) => ({
      name: `  ${BLUNDERS[kind]}`,
      figure: found,
      unit: `of ${planted}`,
    })),
    {
      name: `other decisions faulted, of ${decisions}`,
      figure: (100 * faulted) / decisions,
      unit: '%',
      atMost: 2,
    },
  ];
}
