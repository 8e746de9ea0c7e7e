import type { Measure } from '../tooling/bench/measure.ts';
import { brierGain, predictionsIn, widestGap, type Prediction } from './chances/calibration.ts';

const GAMES = 2000;

export default function chances(): Measure[] {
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
