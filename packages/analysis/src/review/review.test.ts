import { readFileSync } from 'node:fs';
import { NO_ITEMS, seededLuck, STREAMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { parseRecord } from '@freehold/formats';
import { describe, expect, test } from 'vitest';
import { winningChances } from '../chances/chances.ts';
import { accuracyOf } from './accuracy.ts';
import { docketsOf } from './appeals.ts';
import { decisionsIn } from './decisions.ts';
import { estimateOf } from './estimates.ts';
import { Openings } from './missed-trades.ts';
import { reviewOf } from './review.ts';
import { luckOfRoll } from './roll-luck.ts';
import { Suspects } from './suspects.ts';

const items = (squares, cash = 0) => ({ ...NO_ITEMS, squares, cash });
const times = (count, ...moves) => Array(count).fill(moves).flat();

describe('a trade', () => {
  test('that sells the last orange street costs far more than one that sells a stray red', () => {
    const text = readFileSync(new URL('fixtures/understated-trade.jsonl', import.meta.url), 'utf8');
    const { findings } = reviewOf(parseRecord(text).value.record);
    const adas = findings.filter(({ seat, loss }) => seat === 0 && loss > 0);
    expect(adas[0]).toMatchObject({ step: 104, kind: 'trade', alternative: [{ type: 'reject' }] });
    // Whole games put it at 10 points, and step 71 at 1.
    expect(adas[0].loss).toBeGreaterThan(0.05);
    expect(adas.find(({ step }) => step === 71)?.loss ?? 0).toBeLessThan(0.04);
  }, 120_000);

  test('is set against a refusal that stands, on both its sides', () => {
    const offer = { type: 'offer', seat: 1, to: 0, give: items([], 400), get: items([16]) };
    const players = [{ name: 'Ada', owns: holding([16]) }, { name: 'Bo', owns: holding([18, 19]) }, 'Cy'];
    const [made, taken] = [...decisionsIn(given({ players }).after(offer, 'accept').record)].map(estimateOf);
    expect(made.options[0].state).toEqual(taken.options[0].state);
    expect(taken.options[0].state.standingRefusals).toMatchObject([{ from: 1, to: 0, get: offer.get }]);
  });
});

describe('a winning bid', () => {
  const auction = (boCash, ...bids) =>
    given({
      players: [
        { name: 'Ada', at: 13, owns: holding([18, 19]) },
        { name: 'Bo', cash: boCash },
      ],
      dice: [[1, 2]],
    }).after('roll', 'decline', ...bids, 'Bo: pass').record;
  const cheaperBids = (record) =>
    estimateOf(
      [...decisionsIn(record)].find(({ kind, seat }) => kind === 'bid' && seat === 0),
    ).options.filter(({ commands }) => commands.at(-1).type === 'bid');

  test('that is a few dollars too high costs only those dollars', () => {
    const [cheaper, ...others] = cheaperBids(auction(339, 'Bo: bid 339', 'Ada: bid 352'));
    expect([cheaper.commands, others]).toEqual([[{ type: 'bid', seat: 0, amount: 340 }], []]);
    expect(Math.abs(cheaper.loss)).toBeLessThan(0.01);
  });

  test('is not set against a lower one that a rival would have topped', () => {
    expect(cheaperBids(auction(1500, 'Bo: bid 10', 'Ada: bid 20'))).toEqual([]);
  });

  test('far above what any rival could pay is faulted', () => {
    const { findings } = reviewOf(auction(300, 'Bo: bid 10', 'Ada: bid 1490'));
    const { alternative } = findings.find(({ kind, seat }) => kind === 'bid' && seat === 0);
    expect(alternative[0].amount).toBeLessThanOrEqual(301);
  });
});

describe('a missed trade', () => {
  // Cy has houses, and Ada and Bo each hold what the other lacks. Everybody rolls to Just Visiting.
  const table = given({
    players: [
      { name: 'Ada', cash: 2000, owns: holding([6, 16, 18]) },
      { name: 'Bo', cash: 1000, owns: holding([8, 9, 19]) },
      { name: 'Cy', cash: 500, owns: holding([31, 32, 34], 2) },
    ],
    dice: times(3, [4, 6]),
  });
  const round = times(3, 'roll', 'end');

  function openingsIn(moves) {
    const openings = new Openings();
    moves.reduce((before, move) => {
      const after = before.after(move);
      openings.consider(before.state, after.record.entries.at(-1));
      return after;
    }, table);
    return openings.untried().filter(({ offer }) => offer.from === 0 && offer.to === 1);
  }

  test('is reported with an offer that was legal, and good for both sides', () => {
    const [{ step, offer, gain, rivalsGain }] = reviewOf(table.after('roll').record).missedTrades;
    expect([step, offer.from, offer.to]).toEqual([1, 0, 1]);
    expect(gain).toBeGreaterThan(0.035);
    expect(rivalsGain).toBeGreaterThanOrEqual(0);
    expect(
      table.after({ type: 'offer', seat: 0, to: 1, give: offer.give, get: offer.get }).state.wait.to,
    ).toBe('offer');
  }, 60_000);

  test('is one chance, however many turns it stood and whichever way round the groups could go', () => {
    expect(openingsIn([...round, 'roll'])).toMatchObject([{ firstRound: 1, lastRound: 2 }]);
  });

  test('is none if the player accepted a trade of the same groups', () => {
    const swap = { type: 'offer', seat: 1, to: 0, give: items([8, 9]), get: items([16, 18]) };
    expect(openingsIn(['roll', swap, 'accept'])).toEqual([]);
  });

  test('is still one if the rival only asked for a deed', () => {
    const plea = { type: 'offer', seat: 1, to: 0, give: items([], 10), get: items([6]) };
    expect(openingsIn(['roll', plea, 'reject'])).toHaveLength(1);
  });

  test('is none if the player asked for that deed', () => {
    const asked = { type: 'offer', seat: 0, to: 1, give: items([], 10), get: items([8, 9, 19]) };
    expect(openingsIn(['roll', asked, 'reject'])).toEqual([]);
  });
});

describe('an accuracy', () => {
  const cost = (loss, saved = 0) => ({ seat: 0, step: 1, loss, saved });

  test.each([
    ['the best move every time', [cost(-0.02, 0.02), cost(0, 0.1)], { figure: 100, decisions: 2 }],
    ['one loss of 3 points', [cost(0.03)], { figure: 50, decisions: 1 }],
    [
      'a blunder among small things done well',
      [cost(0.16), ...times(4, cost(-0.01, 0.01))],
      { figure: 51, decisions: 5 },
    ],
    ['nothing that mattered', [cost(0.001), cost(-0.001, 0.001)], { figure: null, decisions: 0 }],
  ])('scores %s', (_, costs, accuracy) => {
    expect(accuracyOf(costs)).toEqual(accuracy);
  });
});

describe('what is heard', () => {
  const { state } = given({ players: ['Ada', 'Bo'] });
  const estimate = (step, kind, played, better, loss) => ({
    decision: { step, kind, seat: 0, before: { ...state, round: step }, played: [{ type: played, seat: 0 }] },
    outcome: { state },
    options: [{ state, commands: [{ type: better, seat: 0 }], loss }],
  });
  const suspectsOf = (estimates) => {
    const suspects = new Suspects();
    for (const one of estimates) suspects.consider(one);
    return suspects.found();
  };

  test("is only the two costliest of a player's long spells of not building", () => {
    const spells = [0.1, 0.4, 0.2, 0.3].map((loss, place) =>
      estimate(20 * place, 'building', 'end', 'build', loss),
    );
    expect(suspectsOf(spells).map(({ loss }) => loss)).toEqual([0.4, 0.3]);
  });

  test('includes a costly pass, however many trades come before it', () => {
    const trades = Array.from({ length: 12 }, (_, step) => estimate(step, 'trade', 'accept', 'reject', 0.2));
    const [deals, others] = docketsOf(
      suspectsOf([...trades, estimate(50, 'bid', 'pass', 'bid', 0.08)]),
      [],
      1000,
    );
    expect(deals.appeals).toHaveLength(10);
    expect(others.appeals.map(({ question }) => question)).toMatchObject([{ seed: 50, trading: false }]);
  });
});

test("a roll's luck is worst on a hotel, and nothing on average", () => {
  const { state } = given({
    players: [
      { name: 'Ada', at: 12 },
      { name: 'Bo', owns: holding([16, 18, 19], 5) },
    ],
  });
  const shifts = Array.from({ length: 36 }, (_, dice) => {
    const draw = (stream, number, bound) =>
      stream === STREAMS.dice ? dice : seededLuck(1).draw(stream, number, bound);
    return luckOfRoll(state, { script: {}, draw })[0];
  });
  const [twoAndFive, sixAndFive] = [1 + 4 * 6, 5 + 4 * 6];
  expect(shifts[twoAndFive]).toBeLessThan(shifts[sixAndFive]);
  expect(shifts.reduce((sum, shift) => sum + shift)).toBeCloseTo(0, 9);
});

test('the graph is the winning chances after every step', () => {
  const moves = ['roll', 'buy', 'end', 'roll', 'decline', 'pass', 'pass', 'end'];
  const start = given({
    players: ['Ada', 'Bo'],
    dice: [
      [2, 4],
      [3, 5],
    ],
  });
  const direct = moves.map((_, place) => winningChances(start.after(...moves.slice(0, place + 1)).state));
  expect(reviewOf(start.after(...moves).record).chances.slice(1)).toEqual(direct);
});
