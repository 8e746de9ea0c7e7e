import { expect, test } from 'vitest';
import { layOutRing, spotsOn } from './ring.ts';

const WINDOWS = [
  [346, 346],
  [688, 732],
  [1017, 862],
];

test.each([8, 9, 27, 40, 119, 120])('%i squares and the centre cover the board exactly', (size) => {
  for (const [width, height] of WINDOWS) {
    const { cells, centre } = layOutRing(size, width, height);
    const area = [...cells, centre].reduce((total, box) => total + box.width * box.height, 0);
    expect([cells.length, area]).toEqual([size, width * height]);
  }
});

test('eight pieces on one square never hide one another', () => {
  for (const [width, height] of WINDOWS) {
    const { cells, narrowest } = layOutRing(40, width, height);
    for (const spots of cells.map((cell) => spotsOn(cell, 8, narrowest))) {
      const gaps = spots.flatMap((a, place) =>
        spots.slice(0, place).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(spots[0].size - 0.01);
      expect(spots[0].size).toBeGreaterThanOrEqual(9);
    }
  }
});
