import { expect, test } from 'vitest';
import { formatMeasures, median, percentile } from './measure.ts';

test('a percentile is one of the figures, whatever their order', () => {
  const figures = Array.from({ length: 100 }, (_, place) => 100 - place);
  expect([percentile(figures, 0.95), percentile(figures, 1), median([9, 100, 10])]).toEqual([95, 100, 10]);
});

test('each measure is printed with its figure, its target and whether that is met', () => {
  const table = formatMeasures([
    { name: 'turns', figure: 812345.6, unit: '/s', atLeast: 500000 },
    { name: 'start', figure: 5.12345, unit: 'ms', atMost: 5 },
    { name: 'broken', figure: NaN, unit: 'ms', atMost: 5 },
    { name: 'size', figure: 12, unit: 'kB' },
  ]);
  expect(table.split('\n')).toEqual([
    'Measure   Figure       Target',
    'turns     812,346 /s   at least 500,000   met',
    'start     5.123 ms     at most 5          MISSED',
    'broken    NaN ms       at most 5          MISSED',
    'size      12 kB',
  ]);
});
