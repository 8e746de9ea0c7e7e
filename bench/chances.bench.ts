// How well the winning chances predict games of `expert` that the judge was not fitted on. Few players lead by far in
// the first 20 rounds, so that gap is noisy. The chances look one roll ahead, so setting them against their mean after
// the roll sets one roll of search against two.
import { PRESETS } from '@freehold/engine';
import { percentile, type Measure } from '../tooling/bench/measure.ts';
import {
  brierGain,
  predictionsIn,
  rollersGap,
  samplesOf,
  widestGap,
  type Prediction,
} from './chances/calibration.ts';
import type { Format } from './tuning/games.ts';

const GAMES = 2000;
/** The games at whose picked rolls every outcome is gone through. */
const ROLLED_GAMES = 100;
const EARLY_ROUNDS = 20;

/** The targets are for the first. */
const FORMATS: readonly [string, Format][] = [
  ['four players', {}],
  ['two players', { players: 2 }],
  ['six players', { players: 6 }],
  ['speed die', { options: PRESETS.speed }],
  ['simple', { rules: 'simple' }],
];

export default function chances(): Measure[] {
  return [...calibration(), ...rolls()];
}

function rolls(): Measure[] {
  const gaps = [...samplesOf({}, ROLLED_GAMES)].flatMap(({ picked }) => picked.map(rollersGap));
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return [
    {
      name: `the roller's chance against its mean after ${gaps.length} rolls`,
      figure: mean,
      unit: 'points',
      atMost: 0.6,
    },
    { name: '  99th percentile', figure: percentile(gaps, 0.99), unit: 'points', atMost: 3 },
  ];
}

function calibration(): Measure[] {
  return FORMATS.flatMap(([name, format], place) => {
    const predictions = Array.from(samplesOf(format, GAMES), predictionsIn).flat();
    const early = predictions.filter(({ round }) => round <= EARLY_ROUNDS);
    return [
      ...measuresOf(name, predictions, place === 0 ? { gap: 3, gain: 15 } : {}),
      ...measuresOf(`  first ${EARLY_ROUNDS} rounds`, early, place === 0 ? { gap: 3 } : {}),
    ];
  });
}

function measuresOf(
  name: string,
  predictions: readonly Prediction[],
  targets: { gap?: number; gain?: number },
): Measure[] {
  return [
    {
      name: `${name}: widest gap in a tenth`,
      figure: widestGap(predictions),
      unit: 'points',
      atMost: targets.gap,
    },
    {
      name: `${name}: Brier score, better than net worth`,
      figure: brierGain(predictions),
      unit: '%',
      atLeast: targets.gain,
    },
  ];
}
