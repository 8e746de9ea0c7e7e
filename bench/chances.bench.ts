import type { Measure } from '../tooling/bench/measure.ts';
import { brierGain, predictionsIn, widestGap, type Prediction } from './chances/calibration.ts';
import type { Format } from './tuning/games.ts';

const GAMES = 2000;
const EARLY_ROUNDS = 20;

/** The targets are for the first. */
const FORMATS: readonly [string, Format][] = [
  ['four players', {}],
  ['two players', { players: 2 }],
  ['six players', { players: 6 }],
  ['simple', { rules: 'simple' }],
];

export default function chances(): Measure[] {
  return FORMATS.flatMap(([name, format], place) => {
    const predictions = predictionsIn(format, GAMES);
    const early = predictions.filter(({ round }) => round <= EARLY_ROUNDS);
    return [
      ...measuresOf(name, predictions, place === 0),
      ...measuresOf(`  first ${EARLY_ROUNDS} rounds`, early, false),
    ];
  });
}

function measuresOf(name: string, predictions: readonly Prediction[], hasTargets: boolean): Measure[] {
  return [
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
}
