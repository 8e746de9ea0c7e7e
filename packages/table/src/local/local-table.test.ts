import { createPosition, foldRecord, isStep, startRecord, verifyRecord } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { describeMove } from '@freehold/narration';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { EXACT_SETTINGS, newGame, openLocalTable, sendAll, STALE_MESSAGE, think } from '../index.ts';
import { bookmarkAt, forkedAt } from './bookmark.ts';

const BO = { name: 'Bo', bot: 'steady' };
const CY = { name: 'Cy', bot: 'steady' };
const ROLL = { type: 'roll', seat: 0 } as const;
const open = ({ record }, settings = {}, options = {}) =>
  openLocalTable(record, { think, settings: { speed: 'instant', ...settings }, ...options });
const building = (...squares) => squares.map((square) => ({ type: 'build', seat: 0, square }));
const commandsAt = (table) =>
  table
    .view()
    .record.entries.filter(isStep)
    .map(({ command }) => `${command.seat} ${command.type}`);
const playing = async (table, ...commands) => {
  for (const command of commands) {
    expect(await table.send(command)).toEqual({ ok: true });
    await table.settled();
  }
};

afterEach(() => vi.useRealTimers());

test('undo and hints mark a game, and its bookmark carries the marks to any later step', async () => {
  const table = open(given({ players: ['Ada', BO], dice: [[1, 2]] }), {}, { bookmark: forkedAt(0) });
  table.undo();
  await table.reasonFor(1);
  expect(table.view().marks).toEqual(['fork']);
  await playing(table, ROLL);
  table.undo();
  await table.advice();
  const bookmark = JSON.parse(JSON.stringify(table.bookmark()));
  await playing(table, ROLL);
  expect(open(table.view(), {}, { bookmark }).view().marks).toEqual(['fork', 'undo', 'hints']);
});

describe('the chores', () => {
  const quiet = {
    dice: [
      [4, 6],
      [4, 6],
    ],
  };

  test('a turn ends by itself when the person could not build, and the computer then plays', async () => {
    const table = open(given({ players: ['Ada', BO], ...quiet }));
    await playing(table, ROLL);
    expect(commandsAt(table)).toEqual(['0 roll', '0 end', '1 roll', '1 end']);
    expect(table.view().deciding).toBe(0);
  });

  test.each([
    ['could build', { name: 'Ada', owns: holding([1, 3]) }, {}],
    ['could lift a mortgage', { name: 'Ada', owns: holding([5], 'mortgaged') }, {}],
    ['has turned that off', 'Ada', EXACT_SETTINGS],
  ])('a turn does not end by itself when the person %s', async (_, ada, settings) => {
    const table = open(given({ players: [ada, BO], ...quiet }), settings);
    await playing(table, ROLL);
    expect(commandsAt(table)).toEqual(['0 roll']);
  });

  test('a person passes by themselves only if even a mortgage would not cover a bid', async () => {
    const auction = (owns) =>
      given({ players: ['Ada', { name: 'Bo', cash: 0, owns }], dice: [[1, 2]] }).after('roll', 'decline');
    const [poor, propertied] = [open(auction([])), open(auction(holding([5])))];
    await Promise.all([poor.settled(), propertied.settled()]);
    expect([poor.view().deciding, propertied.view().deciding]).toEqual([0, 1]);
  });

  test('a standing bid raises as little as will do, passes above its limit, and lapses with the auction', async () => {
    const table = open(
      given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll', 'decline'),
      EXACT_SETTINGS,
    );
    await table.bidUpTo(0, 45);
    await playing(table, { type: 'bid', seat: 1, amount: 30 });
    expect(table.view().state.agenda[0]).toMatchObject({ highBid: 31, highBidder: 0 });
    await playing(table, { type: 'bid', seat: 1, amount: 45 });
    expect(table.view()).toMatchObject({ standingBids: [], state: { owners: { 3: 1 } } });
  });

  test('bidding among computer players alone is shown as one result', async () => {
    vi.useFakeTimers();
    const table = open(
      given({ players: [{ name: 'Ada', cash: 0 }, BO, CY], dice: [[2, 3]] }).after(
        'roll',
        'decline',
        { type: 'bid', seat: 1, amount: 1 },
        { type: 'bid', seat: 2, amount: 2 },
        'pass',
      ),
      { speed: 'normal', autoEnd: false },
    );
    const changes = [];
    table.subscribe((_, change) => changes.push(change));
    await vi.runAllTimersAsync();
    expect(changes.filter(({ instant }) => !instant)).toHaveLength(1);
    expect(changes[0].entries.length).toBeGreaterThan(1);
  });
});

describe('the pace', () => {
  test('three uneventful computer turns take under six seconds, and can be followed', async () => {
    vi.useFakeTimers();
    const start = { at: 9, owns: holding([39]) };
    const players = [
      { ...BO, at: 9 },
      { ...CY, at: 9 },
      { name: 'Di', bot: 'steady', at: 9 },
      { name: 'Ada', ...start },
    ];
    const table = open(
      given({
        players,
        dice: [
          [5, 6],
          [5, 6],
          [5, 6],
        ],
      }),
      { speed: 'normal' },
    );
    await vi.advanceTimersByTimeAsync(2000);
    expect(table.view().deciding).toBeNull();
    await vi.advanceTimersByTimeAsync(3900);
    expect(table.view().deciding).toBe(3);
  });

  test('pausing holds the computer at its roll, so that a person can build out of turn', async () => {
    const table = open(
      given({ players: [BO, { name: 'Ada', owns: holding([1, 3]) }], dice: [[4, 6]] }),
      {},
      { bookmark: { ...bookmarkAt(0), paused: true } },
    );
    await playing(table, { type: 'build', seat: 1, square: 3 });
    expect(commandsAt(table)).toEqual(['1 build']);
    table.resume();
    await table.settled();
    expect(table.view().deciding).toBe(1);
  });

  test('when the last person is out the table asks, and can skip to the result', async () => {
    const table = open(given({ players: ['Ada', BO, CY], options: { maxRounds: 20 } }), { speed: 'normal' });
    await playing(table, { type: 'resign', seat: 0 });
    expect(table.view()).toMatchObject({ peopleAreOut: true, state: { step: 1 } });
    table.skipAhead();
    await table.settled();
    expect(table.view().state.result).not.toBeNull();
  });

  test('a game without people that cannot end stops to say so', async () => {
    const table = open({
      record: startRecord(createPosition({ rules: 'movement', players: [BO] }), { seed: 1 }),
    });
    await table.settled();
    expect(table.view().trouble).toContain('round limit');
  });
});

describe('undo and redo', () => {
  const start = given({
    players: ['Ada', BO],
    dice: [
      [1, 2],
      [4, 6],
    ],
  });

  test("undo takes back the person's decision with all that followed, names it, and never rerolls", async () => {
    const table = open(start);
    await playing(table, ROLL, { type: 'buy', seat: 0 });
    const before = table.view();
    expect(textOf(describeMove(before.state, before.undoes))).toBe('Ada: buy Baltic Avenue');
    table.undo();
    expect(commandsAt(table)).toEqual(['0 roll']);
    table.undo();
    table.redo();
    table.redo();
    expect(table.view().record).toEqual(before.record);
    table.undo();
    await playing(table, { type: 'buy', seat: 0 });
    expect(table.view()).toMatchObject({ record: before.record, redoes: null });
  });

  test('after a reload, undo still passes over the ends that the table sent', async () => {
    const table = open(start);
    await playing(table, ROLL, { type: 'buy', seat: 0 });
    expect(open(table.view()).view().undoes.command.type).toBe('buy');
  });

  /** The same game after a reload, with settings that would have sent other chores. */
  const reopen = (table) => open(table.view(), {}, { bookmark: structuredClone(table.bookmark()) });
  const undoing = ({ state, undoes }) => textOf(describeMove(state, undoes));

  test('a plan is one press, before and after a reload', async () => {
    const table = open(given({ players: [{ name: 'Ada', owns: holding([1, 3]) }, BO] }));
    await sendAll(table, building(3, 1, 3, 1));
    for (const one of [reopen(table), table]) {
      expect(undoing(one.view())).toBe('Ada: build on Baltic Avenue, and 3 more');
      one.undo();
      expect(commandsAt(one)).toEqual([]);
      one.redo();
      expect(one.view().state.levels[1]).toBe(2);
    }
  });

  test('a standing bid is one press, and outlasts a reload', async () => {
    const auction = given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll', 'decline', {
      type: 'bid',
      seat: 1,
      amount: 5,
    });
    const table = open(auction);
    await table.bidUpTo(0, 45);
    await table.settled();
    const again = reopen(table);
    expect(undoing(again.view())).toBe('Ada: bid $6');
    await playing(again, { type: 'bid', seat: 1, amount: 30 });
    expect(again.view().state.agenda[0]).toMatchObject({ highBid: 31, highBidder: 0 });
    expect(undoing(reopen(again).view())).toBe('Bo: bid $30');
  });

  test('an end that a person pressed is still theirs after a reload', async () => {
    const table = open(given({ players: ['Ada', 'Bo'], dice: [[4, 6]] }), EXACT_SETTINGS);
    await playing(table, ROLL, { type: 'end', seat: 0 });
    expect(undoing(reopen(table).view())).toBe('Ada: end the turn');
  });

  test.each([
    ['player', true],
    ['dialog', false],
  ])('a reload while a %s holds the end of a turn does not end it', async (by, paused) => {
    const table = open(given({ players: ['Ada', BO], dice: [[4, 6]] }));
    table.pause(by);
    await playing(table, ROLL);
    const again = reopen(table);
    await again.settled();
    expect(again.view()).toMatchObject({ paused, deciding: 0, state: { step: 1 } });
  });

  test('undo stops where a fork began', async () => {
    const table = open(start.after('roll'), {}, { bookmark: bookmarkAt(1) });
    await playing(table, { type: 'buy', seat: 0 });
    table.undo();
    table.undo();
    expect([commandsAt(table), table.view().undoes]).toEqual([['0 roll'], null]);
  });

  test('undo keeps a round limit that was set since', async () => {
    const table = open(start);
    await playing(table, ROLL);
    await table.finishIn(3);
    table.undo();
    expect(table.view().state).toMatchObject({ step: 0, rules: { maxRounds: 3 } });
  });

  test('an answer that comes after an undo is dropped', async () => {
    let answer;
    const slow = (question) => new Promise((resolve) => (answer = () => resolve(think(question))));
    const table = open(given({ players: ['Ada', BO], dice: [[4, 6]] }), {}, { think: slow });
    await table.send(ROLL);
    await vi.waitFor(() => answer.length, { timeout: 60_000 });
    table.undo();
    answer();
    await new Promise(setImmediate);
    expect(commandsAt(table)).toEqual([]);
  });
});

describe('commands', () => {
  test('a refusal comes with its sentence, and nobody can move for the computer', async () => {
    const table = open(given({ players: ['Ada', BO] }));
    expect(await table.send({ type: 'buy', seat: 0 })).toMatchObject({
      refusal: { code: 'not-now' },
      message: expect.stringContaining('roll'),
    });
    expect(await table.send({ type: 'resign', seat: 1 })).toMatchObject({ ok: false });
  });

  test("a roll outlasts another player's free move, but a double click does not roll twice", async () => {
    const table = open(given({ players: ['Ada', { name: 'Bo', owns: holding([1]) }], dice: [[5, 5]] }));
    await playing(table, { type: 'mortgage', seat: 1, square: 1 });
    expect(await table.send({ type: 'resign', seat: 0 }, 0)).toEqual({ ok: false, message: STALE_MESSAGE });
    expect(await table.send(ROLL, 0)).toEqual({ ok: true });
    expect(await table.send(ROLL, 0)).toEqual({ ok: false, message: STALE_MESSAGE });
  });

  test('a plan is sent whole', async () => {
    const table = open(given({ players: [{ name: 'Ada', owns: holding([1, 3]) }, BO] }));
    await sendAll(table, building(3, 1, 3, 1, 3, 1));
    expect(table.view().state.levels.slice(0, 4)).toEqual([0, 3, 0, 3]);
  });

  test('a computer player that fails is reported, and the game is kept', async () => {
    const table = open(
      given({ players: [BO, 'Ada'] }),
      {},
      { think: () => ({ command: { type: 'end', seat: 0 } }) },
    );
    await table.settled();
    expect(table.view()).toMatchObject({
      trouble: expect.stringContaining('"steady" could not move'),
      state: { step: 0 },
    });
  });
});

test('subscribers hear of every entry once, and a seat handed over plays on to a round limit', async () => {
  const table = open({ record: newGame(undefined, 5) });
  const heard = [];
  table.subscribe((_, change) => heard.push(...(change.entries ?? [])));
  await table.settled();
  await table.finishIn(10);
  await table.handOver(0, 'steady');
  await table.settled();
  const { record, state } = table.view();
  expect(heard).toEqual(record.entries);
  expect(state).toEqual(foldRecord(record));
  expect([state.round, state.result.reason, verifyRecord(record)]).toEqual([10, 'round-limit', null]);
  const bought = record.entries.find((entry) => entry.command?.type === 'buy');
  expect(await table.reasonFor(bought.step)).toMatchObject({
    command: bought.command,
    state: { step: bought.step - 1 },
  });
});
