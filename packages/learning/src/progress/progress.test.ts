import { given, holding } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../test/playing.ts';
import { entriesIn } from './entries.ts';
import { resultOf, reviewed } from './games.ts';
import { ratingIn } from './rating.ts';
import { dueMistakes } from './schedule.ts';
import { suggestionsFor } from './suggestions.ts';
import { summaryOf } from './summary.ts';

const day = (date, hour = 12) => new Date(2027, 0, date, hour).getTime();
const ANSWER = { commands: [], chance: 0.5, right: true };
const MISTAKE = {
  type: 'mistake',
  id: 'm',
  at: day(1),
  puzzle: { id: 'm', theme: 'buy', player: 'Ada', position: {}, answers: [ANSWER, ANSWER] },
};
const retry = (date, solved, hour?) => ({ type: 'retry', id: 'm', at: day(date, hour), solved });
const game = (id, level, won, marks = []) => ({
  type: 'game',
  id,
  at: day(1),
  seat: 0,
  players: 4,
  level,
  won,
  marks,
  save: id,
});

describe('a mistake', () => {
  const firstDue = (...tries) =>
    [...Array(40).keys()].find(
      (date) => date > 0 && dueMistakes(entriesIn([MISTAKE, ...tries]), day(date, 0)).length > 0,
    );

  test.each([
    ['is due at once', [], 1],
    ['is learnt if it is solved at the first try', [retry(1, true)], undefined],
    ['comes back the day after a miss, however late that was', [retry(1, false, 23)], 2],
    ['is not learnt by a second try on the same day', [retry(1, false), retry(1, true, 13)], 2],
    ['comes back after three days once it is solved', [retry(1, false), retry(2, true)], 5],
    ['and then after a week', [retry(1, false), retry(2, true), retry(5, true)], 12],
    ['and is then learnt', [retry(1, false), retry(2, true), retry(5, true), retry(12, true)], undefined],
    ['starts again after another miss', [retry(1, false), retry(2, true), retry(5, false)], 6],
  ])('%s', (_, tries, date) => expect(firstDue(...tries)).toBe(date));
});

test('a rating goes by first tries alone, and moves most for a surprise', () => {
  const tried = (solved, rating, at = 1) => ({ type: 'puzzle', id: 'p', at, solved, rating });
  expect(ratingIn(entriesIn([tried(true, 1000, 2), tried(false, 1000)]))).toMatchObject({
    figure: 960,
    tried: 1,
    solved: 0,
  });
  expect([1400, 600].map((rating) => ratingIn([tried(true, rating)]).figure)).toEqual([1073, 1007]);
});

test('what was stored is read without whatever is damaged, or of a later version', () => {
  const damaged = [
    null,
    7,
    'text',
    { type: 'badge', id: 'x', at: 1 },
    { type: 'constructor', id: 'x', at: 1 },
    { ...MISTAKE, puzzle: null },
    { ...game('g', null, true), marks: 'undo' },
    { ...retry(1, true), at: 1e300 },
  ];
  expect(entriesIn([...damaged, MISTAKE, MISTAKE])).toEqual([MISTAKE]);
});

describe("a game's result", () => {
  const players = ['Ada', { name: 'Bo', bot: 'novice' }, { name: 'Cy', bot: 'expert' }];
  const resultAt = ({ record, state }, marks = []) => resultOf({ record, state, marks }, 1);
  const start = given({ players, dice: [[1, 2]] });

  test('is against the strongest rival, and is the same whether or not the others play on', () => {
    const out = start.after('roll', 'decline', 'bid 1', 'pass', 'pass', 'resign');
    expect(resultAt(start)).toBeNull();
    expect(resultAt(out, ['undo'])).toMatchObject({ level: 'expert', won: false, marks: ['undo'] });
    const over = out.after('Bo: resign');
    expect(resultAt(over).id).toBe(resultAt(out).id);
    const review = {
      accuracies: [{ figure: 61 }, { figure: 90 }, { figure: 95 }],
      findings: [0.1, 0.02, -0.05]
        .map((loss) => ({ seat: 0, kind: 'bid', loss }))
        .concat({ seat: 1, kind: 'jail', loss: 0.3 }),
      missedTrades: [{ offer: { from: 0 }, gain: 0.04 }],
    };
    const losses = { bid: 0.12, missed: 0.04 };
    expect(reviewed([resultAt(out)], over.record, review, 2)).toEqual({
      type: 'review',
      id: resultAt(out).id,
      at: 2,
      accuracy: 61,
      losses,
    });
    expect(reviewed([], over.record, review, 2)).toBeNull();
  });

  test('is marked if the game began from a set position, and is not kept of a game between people', () => {
    const ahead = given({ players: [{ name: 'Ada', owns: holding([37, 39], 5) }, players[1]] });
    expect(resultAt(ahead.after('Bo: resign'))).toMatchObject({ won: true, marks: ['set-up'] });
    expect(resultAt(given({ players: ['Ada', 'Bo'] }).after('Bo: resign'))).toBeNull();
  });
});

describe('progress', () => {
  const next = (...entries) =>
    suggestionsFor(summaryOf(entriesIn(entries), day(1)), {
      lessons: LESSONS,
      now: day(1),
      isSaved: (save) => save !== 'gone',
    }).map(({ destination }) => destination);
  const review = (id, losses) => ({ type: 'review', id, at: day(1), accuracy: 80, losses });
  const course = LESSONS.map(({ id }) => ({ type: 'lesson', id, at: 1 }));

  test('counts marked games apart, and ranks the kinds of decision by what they cost in a game', () => {
    const entries = [
      game('a', 'steady', true),
      game('b', 'steady', false),
      game('c', 'steady', true, ['hints']),
      review('a', { bid: 0.02, missed: 0.1 }),
      review('b', { bid: 0.03 }),
    ];
    const { levels, weaknesses, reviewed: graphed } = summaryOf(entriesIn(entries), day(1));
    expect(levels[1]).toMatchObject({ words: 'Won 1 of 2', aside: 'Marked games: won 1 of 1' });
    expect(weaknesses.map(({ label, words }) => `${label}: ${words}`)).toEqual([
      'Missed trades: 5.0 points a game',
      'Auctions: 2.5 points a game',
    ]);
    expect(graphed).toHaveLength(2);
  });

  test('sends a newcomer to the first lesson, and a player to their mistakes and their last review', () => {
    expect(next()[0]).toEqual({ to: 'lesson', id: 'buying' });
    expect(next(MISTAKE, game('a', 'novice', false)).slice(0, 2)).toEqual([
      { to: 'mistakes' },
      { to: 'review', save: 'a' },
    ]);
    expect(next(game('gone', 'novice', false))[0].to).toBe('lesson');
  });

  test('suggests the puzzles for the costliest kind, and the level above one that was beaten with no help', () => {
    const entries = [
      ...course,
      game('a', 'steady', true),
      game('gone', 'master', true, ['undo']),
      review('a', { raising: 0.1 }),
    ];
    expect(next(...entries)).toEqual([
      { to: 'puzzle', theme: 'raise' },
      { to: 'daily' },
      { to: 'game', level: 'expert' },
    ]);
  });
});
