import { BOARDS, createPosition, seededLuck } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import { comparisonOf, emptyTotals, findingsOf, firstGames, playComparison } from '../index.ts';
import { playExpertGames, sumOfTotals } from '../index.ts';
import { intervalOfMean, normalMargin } from '../simulation/intervals.ts';
import { PARTS_OF_A_WIN } from '../simulation/tally.ts';
import { addReadings } from './totals.ts';

function variant({ seats = 4, ...draft } = {}) {
  const players = Array.from({ length: seats }, (_, seat) => ({ name: `P${seat}`, bot: 'steady' }));
  return { position: createPosition({ players, ...draft }), seed: 1 };
}
const STANDARD = variant();

async function found(variants, games, played = games) {
  const comparison = comparisonOf(variants, games, 0);
  return findingsOf(comparison, await playComparison(comparison, { numbers: firstGames(played) }));
}

/** The findings of made-up games. `readingsOf` gives those of one number, by variant. */
function supposing(variants, games, readingsOf) {
  const comparison = comparisonOf(new Array(variants).fill(STANDARD), games, 0);
  const totals = emptyTotals(comparison);
  for (let game = 0; game < games; game++)
    addReadings(
      totals,
      readingsOf(game).map((readings) => new Map(Object.entries(readings))),
    );
  for (const { tally } of totals) tally.games = games;
  return findingsOf(comparison, totals);
}

function diceFrom(seed) {
  const luck = seededLuck(seed);
  let draws = 0;
  return (bound) => luck.draw(0, draws++, bound);
}

describe('a comparison', () => {
  test('gives the same totals however its games are shared out', async () => {
    const comparison = comparisonOf([STANDARD, variant({ options: { auctions: false } })], 6);
    const run = (numbers) => playComparison(comparison, { numbers });
    expect(sumOfTotals([await run([6, 2]), await run([5, 1, 3, 4])])).toEqual(await run(firstGames(6)));
  });

  test('plays every variant on the same seeds, so a board that only renames the streets changes nothing', async () => {
    const { differences } = await found([STANDARD, variant({ board: BOARDS.london })], 30);
    expect(differences[0].rounds).toMatchObject({ mean: 0, verdict: 'same', gamesToSettle: null });
    expect(new Set(differences[0].groups.map(({ mean }) => mean))).toEqual(new Set([0]));
  });

  test('counts a game that is cut off as the rounds that it had', async () => {
    const { variants, differences } = await found([STANDARD, variant({ options: { maxRounds: 5 } })], 30);
    expect(variants[1]).toMatchObject({
      rounds: { mean: 5, games: 30 },
      ended: { mean: 0 },
      summary: { stopped: 30, medianRounds: 5 },
    });
    expect(differences[0]).toMatchObject({
      rounds: { verdict: 'different' },
      ended: { verdict: 'different' },
    });
    const [bins, others] = variants.map(({ histogram }) => histogram.map(({ from, to }) => [from, to]));
    expect(others).toEqual(bins);
  });

  test('cuts off a variant with no limit at 300 rounds, or as late as any other', () => {
    const limitBeside = (maxRounds) =>
      comparisonOf([STANDARD, variant({ options: { maxRounds } })]).variants[0].position.options.maxRounds;
    expect([20, 500].map(limitBeside)).toEqual([300, 500]);
  });

  test('gives no verdict short of the planned games, nor believes a handful', async () => {
    const variants = [STANDARD, variant({ options: { maxRounds: 1 } })];
    expect((await found(variants, 32, 31)).differences[0].rounds.verdict).toBeNull();
    for (const games of [1, 2, 5]) {
      const { verdict, interval, gamesToSettle } = (await found(variants, games)).differences[0].rounds;
      expect([verdict, interval.every(Number.isFinite), gamesToSettle >= 30]).toEqual([
        'unsettled',
        true,
        true,
      ]);
    }
  });

  test("waits for the expert's games too, of which a game without money has none", async () => {
    const options = { maxRounds: 3 };
    const comparison = comparisonOf(
      [variant({ rules: 'movement', options }), variant({ seats: 2, options })],
      2,
    );
    const games = await playComparison(comparison, { numbers: [1, 2] });
    expect(findingsOf(comparison, games).isComplete).toBe(false);
    const experts = await playExpertGames(comparison, { numbers: [1, 2] });
    expect(findingsOf(comparison, sumOfTotals([games, experts]))).toMatchObject({
      isComplete: true,
      variants: [{ expert: null, firstSeat: null, groups: [] }, { expert: { games: 2 } }],
      differences: [{ expert: null }],
    });
  });
});

describe('the statistics', () => {
  test('give the margins of the printed tables', () => {
    expect([0.05, 0.001].map(normalMargin)).toEqual([
      expect.closeTo(1.959964, 6),
      expect.closeTo(3.290527, 6),
    ]);
    const student = [2, 3, 10, 31].map((games) => intervalOfMean(0, games * (games - 1), games)[1]);
    expect(student).toEqual([12.706, 4.303, 2.262, 2.042].map((margin) => expect.closeTo(margin, 3)));
  });

  test("are Student's test of pairs, on his own sleep figures", () => {
    // In tenths of an hour, and lengthened alike so that none is negative. R gives 0.700 to 2.460 hours.
    const sleep = [
      [7, -16, -2, -12, -1, 34, 37, 8, 0, 20],
      [19, 8, 11, 1, -1, 44, 55, 16, 46, 34],
    ];
    const { differences } = supposing(2, 10, (game) => sleep.map((hours) => ({ rounds: 100 + hours[game] })));
    expect(differences[0].rounds.interval).toEqual([expect.closeTo(7.0, 1), expect.closeTo(24.6, 1)]);
  });

  test.each([2, 4])('raise a false alarm in one run of twenty, among %i variants', (variants) => {
    const draw = diceFrom(variants);
    const win = (): number => (draw(3) === 0 ? PARTS_OF_A_WIN : 0);
    const alarms = { rounds: 0, others: 0 };
    for (let run = 0; run < 600; run++) {
      const { differences } = supposing(variants, 60, () => {
        const shared = draw(30);
        return Array.from({ length: variants }, () => ({
          rounds: 10 + shared + draw(20),
          ended: win(),
          firstSeat: win(),
          ...(draw(4) > 0 && { 'group:red': win() }),
        }));
      });
      const differs = (difference) => difference.verdict === 'different';
      alarms.rounds += differences.some(({ rounds }) => differs(rounds));
      alarms.others += differences.some(({ ended, firstSeat, groups }) =>
        [ended, firstSeat, ...groups].some(differs),
      );
    }
    for (const count of Object.values(alarms))
      expect(count).toSatisfy((alarmed) => alarmed > 15 && alarmed < 45);
  });

  test('name a number of games that finds the difference seen in about four runs of five', () => {
    const draw = diceFrom(1);
    const steady = supposing(2, 100, (game) => [{ rounds: 50 }, { rounds: game % 2 ? 61 : 41 }]);
    const { verdict, mean, gamesToSettle } = steady.differences[0].rounds;
    expect([verdict, mean]).toEqual(['unsettled', 1]);
    const runs = Array.from({ length: 100 }, () =>
      supposing(2, gamesToSettle, () => [{ rounds: 50 }, { rounds: draw(2) ? 61 : 41 }]),
    );
    const settled = runs.filter(({ differences }) => differences[0].rounds.verdict === 'different');
    expect(settled.length).toSatisfy((count) => count >= 70 && count <= 90);
  });
});
