import { reviewsOf, type Review } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import { decisionsIn } from '../packages/analysis/src/review/decisions.ts';
import type { Measure } from '../tooling/bench/measure.ts';
import { BLUNDERS, plantedGame } from './chances/blunders.ts';
import { brierGain, predictionsIn, widestGap, type Prediction } from './chances/calibration.ts';

const GAMES = 2000;
const PLANTED_GAMES = 100;
const TYPICAL_STEPS = 1000;

export default function review(): Measure[] {
  return [...speed(), ...accuracy(), ...blunders()];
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
  return [
    { name: `${record.entries.length} steps: the graph`, figure: graphed / 1000, unit: 's', atMost: 1 },
    {
      name: `${record.entries.length} steps: the whole review`,
      figure: (performance.now() - began) / 1000,
      unit: 's',
      atMost: 10,
    },
  ];
}

function accuracy(): Measure[] {
  const measuresOf = (name: string, predictions: readonly Prediction[], hasTargets = false): Measure[] => [
    {
      name: `${name}: widest gap in a tenth`,
      figure: widestGap(predictions),
      unit: 'points',
      ...(hasTargets && { atMost: 4 }),
    },
    {
      name: `${name}: Brier score, better than net worth`,
      figure: brierGain(predictions),
      unit: '%',
      ...(hasTargets && { atLeast: 15 }),
    },
  ];
  const four = predictionsIn({}, GAMES);
  return [
    ...measuresOf('four players', four, true),
    ...measuresOf(
      'their first 20 rounds',
      four.filter(({ round }) => round <= 20),
    ),
    ...measuresOf('two players', predictionsIn({ players: 2 }, GAMES)),
    ...measuresOf('six players', predictionsIn({ players: 6 }, GAMES)),
    ...measuresOf('simple', predictionsIn({ rules: 'simple' }, GAMES)),
  ];
}

function blunders(): Measure[] {
  const tallies = BLUNDERS.map(() => ({ planted: 0, found: 0 }));
  let [decisions, faulted] = [0, 0];
  for (let seed = 0, games = 0; games < PLANTED_GAMES; seed++) {
    const kind = games % BLUNDERS.length;
    const { record, planted } = plantedGame(seed, BLUNDERS[kind]);
    if (!planted) continue;
    games++;
    const isForced = ({ step, lastStep }: { step: number; lastStep: number }): boolean =>
      lastStep >= planted.from && step <= planted.to;
    const faults = ([...reviewsOf(record)].at(-1) as Review).findings.filter(({ loss }) => loss > 0);
    tallies[kind].planted++;
    if (
      faults.some(
        ({ seat, step, lastStep }) =>
          seat === planted.seat && step <= planted.step && planted.step <= lastStep,
      )
    )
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
