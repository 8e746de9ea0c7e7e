import { reviewsOf } from '@freehold/analysis';
import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { openReplay } from '@freehold/replay';
import { EXACT_SETTINGS, openLocalTable, think } from '@freehold/table';
import { describe, expect, test } from 'vitest';
import { hintFor, tradeShifts, turnOddsFor } from './help.ts';
import { decisionsView, subjectsOf, turningPointsView, whyNoReview } from './review.ts';

const ORANGES = [16, 18, 19];
const REDS = [21, 23, 24];
const street = (square) => ({ ...NO_ITEMS, squares: [square] });
const times = (count, ...moves) => Array(count).fill(moves).flat();

function reviewed({ record }, seat = 0) {
  const [replay, review] = [openReplay(record), [...reviewsOf(record)].at(-1)];
  const { costliest, praised } = decisionsView(replay, review, [seat]);
  const words = ({ played, better, why }) =>
    [played, better ?? [], why].map(textOf).filter(Boolean).join(' ');
  return { replay, review, costliest, faults: costliest.map(words), praise: praised.map(words) };
}

const lacksAnOrange = (ada = {}) =>
  given({
    players: [
      { name: 'Ada', at: 13, owns: holding([18, 19]), ...ada },
      { name: 'Bo', bot: 'steady', owns: holding([21, 23]) },
    ],
    dice: [[1, 2]],
  });
const groupEach = (level, dice) =>
  given({
    players: [
      { name: 'Ada', cash: 1000, at: 13, owns: holding(ORANGES, level) },
      { name: 'Bo', cash: 600, at: 11, owns: holding(REDS, 2) },
    ],
    dice,
  });

describe('a review', () => {
  test('faults a bus that was ridden to a hotel, and counts that rent', () => {
    const game = given({
      options: { speedDie: true },
      players: [
        { name: 'Ada', at: 15, lapped: true, owns: holding([...ORANGES, 25]) },
        { name: 'Bo', owns: holding(REDS, 4) },
      ],
      dice: [[4, 6]],
      speedDice: ['bus'],
    }).after('roll', 'move Kentucky');
    const { faults, review } = reviewed(game);
    expect(faults).toEqual([
      expect.stringMatching(
        /^Ada went to Kentucky Avenue\. Better: go to .+\. Kentucky Avenue costs \$875 in rent\.$/,
      ),
    ]);
    expect([review.findings[0].kind, review.rolls[0].rent.actual]).toEqual(['route', 875]);
  });

  test('finds a street given away, and does not blame its receiver', () => {
    const game = lacksAnOrange({ owns: holding([24]) }).after(
      { type: 'offer', seat: 0, to: 1, give: street(24), get: NO_ITEMS },
      'accept',
    );
    const { faults, replay, review } = reviewed(game);
    expect(faults).toEqual([
      expect.stringMatching(
        /^Ada gave Bo Illinois Avenue for nothing\. Better: make no such offer\. With that trade, .+ Bo would complete the Red group, and the \$1,500 left would buy 10 houses/,
      ),
    ]);
    expect(reviewed(game, 1).faults).toEqual([]);
    expect(textOf(turningPointsView(replay, review)[0].phrase)).toMatch(
      /^Bo accepted Illinois Avenue from Ada, which completed the Red group for Bo, and Bo rose from \d+% to \d+%\.$/,
    );
  });

  test('finds the last street of a group passed on for a dollar', () => {
    const { faults } = reviewed(lacksAnOrange().after('roll', 'decline', 'pass', 'pass'));
    expect(faults[0]).toMatch(
      /^Ada passed on St. James Place with no bid made. Better: bid \$\d+ .* completes the Orange group\. /,
    );
  });

  test('takes the sale of a whole group of houses as one decision', () => {
    const sales = times(3, ...ORANGES.map((square) => ({ type: 'sell', seat: 0, square })));
    const { costliest, faults } = reviewed(groupEach(3, [[1, 2]]).after('roll', ...sales, 'end'));
    expect(costliest).toMatchObject([{ from: 1, step: 2, lastStep: 11, verdict: 'blunder' }]);
    expect(faults[0]).toMatch(/^Ada sold 9 houses from the Orange group\. .* Buildings sell for half/);
  });

  test('takes several turns of not building as one decision', () => {
    const dice = [
      [1, 2],
      [4, 5],
      [1, 2],
    ];
    const { faults } = reviewed(groupEach(0, dice).after(...times(3, 'roll', 'end')));
    expect(faults).toEqual([
      expect.stringMatching(
        /^Ada built nothing for 2 turns, starting with \$1,000 in hand\. Better: build \d+ /,
      ),
    ]);
  });

  test('praises building in time, and finds no fault with it', () => {
    const houses = times(3, ...ORANGES.map((square) => ({ type: 'build', seat: 0, square })));
    const { faults, praise } = reviewed(groupEach(0, [[1, 2]]).after('roll', ...houses, 'end'));
    expect(praise).toEqual([
      expect.stringMatching(/^Ada built 9 houses on the Orange group\. That makes the rent/),
    ]);
    expect(faults).toEqual([]);
  });

  test('splits each swing into parts that add up to it, and counts the rolls', () => {
    const { review } = reviewed(lacksAnOrange().after('roll', 'decline', 'pass', 'pass', 'end'));
    const [{ luck, own, rivals }] = review.swings;
    expect(luck + own + rivals).toBeCloseTo(review.chances.at(-1)[0] - review.chances[0][0], 9);
    expect(luck).toBeGreaterThan(0.1);
    expect(own).toBeLessThan(-0.1);
    expect(review.rolls[0]).toMatchObject({
      count: 1,
      pips: { actual: 3 },
      doubles: { actual: 0 },
      rent: { actual: 0 },
    });
    expect(review.rolls[0].pips.expected).toBeCloseTo(7);
  });

  test('opens on the person, and waits for an online game to end', () => {
    const { record } = lacksAnOrange();
    const online = ({ header, entries }) =>
      openReplay({ header: { ...header, luck: { seedHash: 'ab' } }, entries });
    expect(subjectsOf(openReplay(record)).map(({ label }) => label)).toEqual(['Ada', 'Bo', 'Everyone']);
    expect(whyNoReview(openReplay(record))).toBeNull();
    expect(whyNoReview(online(record))).toMatch(/once it is over/);
    expect(whyNoReview(online(lacksAnOrange().after('resign').record))).toBeNull();
  });
});

describe('help', () => {
  const at = ({ state }, hints = true) => ({ state, seats: [0], deciding: 0, features: { hints } });
  const tableAt = ({ record }) => openLocalTable(record, { think, settings: EXACT_SETTINGS });
  const gift = { from: 0, to: 1, give: street(18), get: NO_ITEMS };

  test('hints at a move, with its reason', async () => {
    const { command, advice, reason } = await hintFor(tableAt(lacksAnOrange().after('roll')));
    expect(command).toEqual({ type: 'buy', seat: 0 });
    expect([advice, reason].map(textOf)).toEqual([
      'Buy St. James Place for $180.',
      expect.stringMatching(
        /^St. James Place completes the Orange group. At \$180, the \$1,320 left would buy 12 houses, .* by declining\.$/,
      ),
    ]);
  });

  test('advises only the richest player to stop', async () => {
    const asked = async (cash) =>
      (await hintFor(tableAt(lacksAnOrange({ cash }).after({ type: 'propose-stop', seat: 1 })))).command.type;
    expect([await asked(1600), await asked(1400)]).toEqual(['accept', 'reject']);
  });

  test('names the main rent at risk', () => {
    expect(textOf(turnOddsFor(at(groupEach(0, []))).risk)).toMatch(
      /The main risk is \$\d+ on (Kentucky|Illinois) Avenue, at \d+%/,
    );
  });

  test('gives no odds from a square that a bus is about to leave', () => {
    const players = [{ name: 'Ada', lapped: true }, 'Bo'];
    const game = given({ options: { speedDie: true }, players, dice: [[2, 4]], speedDice: ['bus'] });
    const { heat, risk } = turnOddsFor(at(game.after('roll')));
    expect(heat.filter(({ label }) => label !== '')).toEqual([]);
    expect(textOf(risk)).toBe('The odds come back once Ada has chosen a square.');
  });

  test('weighs an offer alike before and after it is made, and not one that cannot stand', () => {
    const game = lacksAnOrange();
    const [ada, bo] = tradeShifts(at(game), gift);
    expect(ada.after).toBeLessThan(ada.before);
    expect(
      tradeShifts(at(game.after({ type: 'offer', seat: 0, to: 1, give: gift.give, get: gift.get })), gift),
    ).toEqual([ada, bo]);
    expect(tradeShifts(at(game), { ...gift, give: street(39) })).toBeNull();
  });

  test('is never given at a table without hints', async () => {
    const view = at(lacksAnOrange(), false);
    expect([await hintFor({ view: () => view }), turnOddsFor(view), tradeShifts(view, gift)]).toEqual([
      null,
      null,
      null,
    ]);
  });
});
