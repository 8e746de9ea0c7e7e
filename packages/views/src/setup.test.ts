import { BOARDS, createPosition, optionNamesOf, RULE_SET_NAMES } from '@freehold/engine';
import { given } from '@freehold/engine/testing';
import { checkPosition } from '@freehold/formats';
import { conflictAmong, MINUTE_MS, standardSetup } from '@freehold/table';
import { describe, expect, test } from 'vitest';
import * as views from './index.ts';
import { estimateLength } from './length.ts';

const STANDARD = BOARDS['atlantic-city'];
const DANISH = {
  ...STANDARD,
  currency: 'kr',
  squares: STANDARD.squares.map((square) =>
    'price' in square ? { ...square, price: 20 * square.price } : square,
  ),
};
const on = (board, more = {}) => ({ ...standardSetup(), board, ...more });

describe('options', () => {
  test.each(RULE_SET_NAMES)('each option of %s is under one heading', (rules) => {
    const listed = views.optionGroupsOf(rules).flatMap(({ names }) => names);
    expect(listed.sort()).toEqual(optionNamesOf(rules).sort());
  });

  const withPreset = (setup, preset, isOn = true) => ({
    ...setup,
    options: views.withPreset(setup, preset, isOn),
  });

  test.each([
    ['paris', 'speed', { speedDie: true, startingCash: 2500 }],
    ['millions', 'speed', { speedDie: true, startingCash: 25_000_000 }],
    ['playground', 'speed', { speedDie: true, startingCash: 55, dice: 2 }],
    ['playground', 'short', { dealtDeeds: 2, endAfterBankruptcies: 1 }],
  ])('on %s, %s suits the board, whichever is chosen first', (name, preset, options) => {
    const setup = withPreset(on(BOARDS[name]), preset);
    const standard = withPreset(on(STANDARD), preset);
    expect(setup.options).toEqual(options);
    expect(views.hasPreset(setup, preset)).toBe(true);
    expect(views.withBoard(standard, BOARDS[name])).toEqual(setup);
    expect(views.withBoard(setup, STANDARD)).toEqual(standard);
    expect(withPreset(setup, preset, false).options).toEqual({});
  });

  test.each(Object.keys(BOARDS))('no preset needs mending on %s', (name) => {
    for (const preset of views.presetsOf('classic')) {
      const setup = withPreset(on(BOARDS[name]), preset);
      expect([views.scaleWarning(setup), checkPosition(createPosition(setup))]).toEqual([null, null]);
    }
  });

  test('a seeded pot keeps its proportion on a board with other money', () => {
    const setup = views.withBoard(
      on(STANDARD, { options: { potSeed: 500, maxRounds: 30 } }),
      BOARDS.millions,
    );
    expect(setup.options).toEqual({ potSeed: 5_000_000, maxRounds: 30 });
    expect(views.withBoard(setup, BOARDS.paris).options).toEqual({ potSeed: 500, maxRounds: 30 });
  });

  test('the standard figure is a choice on a board with its own, and the board’s own is none', () => {
    const setup = on(BOARDS.millions);
    const options = views.withOptions(setup, { salary: 200 });
    expect(views.changedOptions({ ...setup, options })).toEqual(['salary']);
    expect(views.withOptions({ ...setup, options }, { salary: BOARDS.millions.options.salary })).toEqual({});
  });

  test('of the two short games, one is on at a time', () => {
    const ticked = (setup) => views.presetsOf('classic').filter((one) => views.hasPreset(setup, one));
    const printed = withPreset(withPreset(on(STANDARD), 'short'), 'printed-short');
    expect(ticked(printed)).toEqual(['printed-short']);
    expect(ticked(withPreset(printed, 'short'))).toEqual(['short']);
  });

  test('the speed die with three dice is put down to that option', () => {
    expect(conflictAmong('classic', { speedDie: true, dice: 3 })).toMatchObject({ name: 'speedDie' });
    expect(conflictAmong('simple', { speedDie: true, dice: 3 })).toBeNull();
  });
});

describe('money out of scale', () => {
  test.each(Object.keys(BOARDS))('%s needs no warning', (name) => {
    for (const rules of RULE_SET_NAMES) expect(views.scaleWarning(on(BOARDS[name], { rules }))).toBeNull();
  });

  test('a board in kroner is warned of, and one press scales the sums and the handicaps', () => {
    const setup = on(DANISH, { players: [{ name: 'Ada', cash: 2000 }, { name: 'Bo' }] });
    expect(views.scaleWarning(setup).text).toMatch(/only kr1,500.*up to kr8,000/);
    const scaled = views.scaledToBoard(setup);
    expect(scaled.options).toEqual({ startingCash: 30_000, salary: 4000, jailFine: 1000 });
    expect(scaled.players.map(({ cash }) => cash)).toEqual([40_000, undefined]);
    expect(views.scaleWarning(scaled)).toBeNull();
  });

  test('back on the standard board, the same press undoes it', () => {
    const setup = views.withBoard(views.scaledToBoard(on(DANISH)), STANDARD);
    expect(views.scaledToBoard(setup).options).toEqual({});
  });

  test('a board whose own sums suit it gets those back', () => {
    const players = [{ name: 'Ada', cash: 20_000_000 }];
    const setup = on(BOARDS.millions, { options: { speedDie: true, startingCash: 2500 }, players });
    expect(views.scaledToBoard(setup)).toEqual({ ...setup, options: { speedDie: true } });
  });
});

describe('how long a game takes', () => {
  const estimate = (bots, draft = {}) => {
    const players = bots.map((bot, seat) => ({ name: `P${seat}`, bot }));
    let looks = 0;
    // A clock that is out of patience at its second look keeps the trial to its fewest games.
    return estimateLength(createPosition({ players, ...draft }), () => looks++ * MINUTE_MS);
  };

  test('people take eight times as long as computer players over the same games', async () => {
    const [people, computers] = await Promise.all([
      estimate([null, null, null]),
      estimate(['steady', 'steady', 'steady']),
    ]);
    expect(people.games).toBe(12);
    expect(people.minutes.usual).toBeCloseTo(8 * computers.minutes.usual);
  });

  test('a game with no end is called that, unless it has a round limit', async () => {
    const endless = await estimate([null, null], { rules: 'movement' });
    expect(views.describeEstimate(endless, null).headline).toBe('Such games do not end by themselves');
    const limited = await estimate([null, null], { rules: 'movement', options: { maxRounds: 30 } });
    expect(limited.endless).toBe(0);
  });

  test('games that do not end count as the longest, and are never passed over', async () => {
    const found = await estimate([null, null, null, null], { options: { trading: false } });
    expect(found.endless).toSatisfy((endless) => endless >= 2 && endless < found.games);
    expect(found.minutes.slow).toBe(Infinity);
    const told = (endless, slow) =>
      views.describeEstimate({ games: 100, endless, minutes: { quick: 43, usual: 71, slow } }, null).detail;
    expect(told(28, Infinity)).toMatch(/^Few take under 45 minutes\. But about 3 in 10 do not end/);
    expect(told(1, 128)).toContain('A few do not end by themselves.');
  });

  test('an estimate is rounded, and owns up to the games that go on', () => {
    const found = { games: 100, endless: 28, minutes: { quick: 43, usual: 71, slow: 128 } };
    expect(views.describeEstimate(found, 60)).toEqual({
      headline: 'About 1 hour 15 minutes to the end',
      detail:
        'Most take from 45 minutes to 2 hours 15 minutes. But about 3 in 10 do not end by themselves. After 1 hour, the round being played is the last.',
    });
  });
});

describe("a timer's face", () => {
  const { state } = given({ players: ['Ada', 'Bo'] });

  test.each([
    [90 * MINUTE_MS, '1 h 30 min', 'running', MINUTE_MS],
    [4.5 * MINUTE_MS, '5 min', 'soon', 30_000],
    [59_200, '60 s', 'soon', 200],
  ])('with %d ms left it reads %s', (left, brief, mood, changesIn) => {
    expect(views.timerFace({ state, timer: { left: left + 7, since: 0 } }, 7)).toMatchObject({
      brief,
      mood,
      changesIn,
    });
  });

  test('one that stands still needs no redrawing', () => {
    expect(views.timerFace({ state, timer: { left: MINUTE_MS * 2, since: null } }, 1e12)).toMatchObject({
      brief: '2 min',
      changesIn: null,
    });
  });

  test.each([
    ['45', 45],
    [' 45 min ', 45],
    ['off', null],
    ['601', undefined],
    ['1.5', undefined],
    ['', undefined],
  ])('"%s" is read as the length %s', (text, minutes) => {
    expect(views.minutesIn(text)).toBe(minutes);
  });
});
