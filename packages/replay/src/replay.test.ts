import {
  createPosition,
  factsOf,
  foldRecord,
  hashOfSeed,
  isStep,
  NO_ITEMS,
  verifyRecord,
} from '@freehold/engine';
import { given, holding, playChecked } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openCursor } from './cursor.ts';
import { forkableSeats, forkRecord } from './fork.ts';
import { inspect } from './inspector.ts';
import { thinMarks } from './marks.ts';
import { openReplay } from './replay.ts';
import { EVERY_LINE, filterLog } from './search.ts';

const players = [
  { name: 'Adá', owns: holding([1]) },
  { name: 'Bo', owns: holding([3]) },
  { name: 'Cy', bot: 'expert' },
];
const offer = {
  type: 'offer',
  seat: 0,
  to: 1,
  give: { ...NO_ITEMS, cash: 1200 },
  get: { ...NO_ITEMS, squares: [3] },
};
const story = given({
  players,
  dice: [
    [2, 3],
    [1, 3],
    [4, 6],
    [2, 4],
  ],
})
  .after('roll', 'buy', offer, 'accept', 'end')
  .after('roll', 'end', 'roll', 'resign', 'roll');
const replay = openReplay(story.record);

describe('a replay', () => {
  test('gives the fold at every step, across checkpoints and notes', () => {
    const position = createPosition({
      rules: 'movement',
      players: ['Ada', 'Bo'],
      options: { maxRounds: 400 },
    });
    const played = playChecked(1, { position, choose: ({ wait }) => ({ type: 'roll', seat: wait.seat }) });
    const note = (step) => ({ note: 'round-limit-set', maxRounds: 400 + step });
    const entries = played.entries.flatMap((entry) =>
      entry.step % 51 === 0 ? [entry, note(entry.step)] : [entry],
    );
    const record = { ...played, entries: [note(0), ...entries] };
    const long = openReplay(record);
    expect(long.lastStep).toBeGreaterThan(800);
    for (let step = 0; step <= long.lastStep; step++) {
      expect(long.stateAt(step)).toEqual(foldRecord(record, step));
    }
  });

  test('opens a record that the rules would not give', () => {
    const entries = structuredClone(story.record.entries);
    entries[1].facts[0].amount = 7;
    const mended = { ...story.record, entries };
    expect(verifyRecord(mended)).toMatchObject({ step: 2 });
    expect(openReplay(mended).stateAt(2).players[0].cash).toBe(1493);
  });

  test('marks trades, completed groups and bankruptcies', () => {
    expect(replay.marks.map(({ step, phrase }) => `${step} ${textOf(phrase)}`)).toEqual([
      '4 Adá trades with Bo',
      '4 Adá completes Brown',
      '9 Cy resigns',
    ]);
    expect([...thinMarks(replay.marks, 10, 11)].map(([column, { kind }]) => [column, kind])).toEqual([
      [4, 'group'],
      [9, 'bankruptcy'],
    ]);
  });

  test('inspects a step', () => {
    const { title, command, facts, changes } = inspect(replay, 2);
    expect([textOf(title), command, facts]).toEqual([
      'Adá: buy Reading Railroad',
      { type: 'buy', seat: 0 },
      story.record.entries[1].facts,
    ]);
    expect(changes.map(({ subject, before, after }) => `${textOf(subject)} ${before} > ${after}`)).toEqual([
      'Adá: cash $1,500 > $1,300',
      'Reading Railroad: owner nobody > Adá',
      'Wait purchase (Adá) > end (Adá)',
    ]);
    expect(inspect(replay, 0)).toMatchObject({ command: null, facts: story.record.header.opening });
  });
});

describe('a cursor', () => {
  afterEach(() => vi.useRealTimers());

  test.each([
    [6, 'step', 1, 7],
    [0, 'step', -1, 0],
    [10, 'step', 1, 10],
    [0, 'turn', 1, 5],
    [6, 'turn', -1, 5],
    [5, 'turn', -1, 0],
    [9, 'turn', 1, 10],
    [1, 'round', 1, 9],
    [9, 'round', -1, 0],
    [4, 'mark', 1, 9],
    [9, 'mark', -1, 4],
    [9, 'mark', 1, 9],
    [3, 'mark', -1, 3],
    [3, 'game', 1, 10],
    [3, 'game', -1, 0],
  ])('from step %i jumps a %s in direction %i to step %i', (from, stride, direction, to) => {
    const cursor = openCursor(replay, from);
    cursor.jump(stride, direction);
    expect([cursor.view().step, cursor.view().state.step]).toEqual([to, to]);
  });

  test.each([
    [99, 10],
    [-4, 0],
    [2.7, 2],
    [NaN, 0],
  ])('asked for step %d stands at %d', (wanted, step) => {
    expect(openCursor(replay, wanted).view().step).toBe(step);
  });

  test('plays every step, sooner at a higher speed, stops at the end and starts again from there', () => {
    vi.useFakeTimers();
    const cursor = openCursor(replay);
    const seen = new Set();
    cursor.subscribe(({ step }) => seen.add(step));
    const timeToPlay = () => {
      const start = Date.now();
      cursor.togglePlay();
      expect(cursor.view()).toMatchObject({ step: 0, playing: true });
      vi.runAllTimers();
      return Date.now() - start;
    };
    const normal = timeToPlay();
    expect([seen.size, cursor.view().playing]).toEqual([11, false]);
    cursor.changeSpeed(1);
    expect(timeToPlay()).toBeLessThan(normal / 2);
    cursor.togglePlay();
    cursor.pause();
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each([
    ['instant', 4],
    ['fast', 1],
  ])('held up at %s speed, goes on to step %i', (speed, step) => {
    vi.useFakeTimers();
    const cursor = openCursor(replay);
    cursor.setSpeed(speed);
    cursor.togglePlay();
    vi.setSystemTime(Date.now() + 90);
    vi.advanceTimersToNextTimer();
    expect(cursor.view().step).toBe(step);
  });
});

describe('the log', () => {
  const stepsOf = (filter) =>
    filterLog(replay, { ...EVERY_LINE, ...filter })
      .around(0, 99)
      .lines.map(({ step }) => step);

  test('is searched whatever the case, accents and order of words, and filtered by player and kind', () => {
    expect(stepsOf({ text: ' reading ADA ' })).toEqual([1, 2]);
    expect(stepsOf({ text: '$1200' })).toEqual([3, 4]);
    expect(stepsOf({ seat: 2 })).toEqual([8, 9]);
    expect(stepsOf({ seat: 1, topic: 'trade' })).toEqual([3, 4]);
    expect(filterLog(replay, { ...EVERY_LINE, text: '(a.*z' }).matches).toBe(0);
  });

  test('gives a window around a step, and the next step that has a line', () => {
    const log = filterLog(replay, EVERY_LINE);
    expect(log.around(3, 1)).toMatchObject({
      lines: [{ step: 3 }, { step: 4 }],
      hasEarlier: true,
      hasLater: true,
    });
    expect(log.around(3, 99)).toMatchObject({ hasEarlier: false, hasLater: false });
    expect([log.next(4, 1), log.next(6, -1)]).toEqual([6, 4]);
  });
});

describe('a fork', () => {
  const record = playChecked(5, {
    position: createPosition({ players: ['Ada', 'Bo'], options: { maxRounds: 12 } }),
    choose: ({ wait }) => ({
      type: { purchase: 'decline', bid: 'pass' }[wait.to] ?? wait.to,
      seat: wait.seat,
    }),
  });
  const whole = openReplay(record);
  const fork = { step: 40, seat: 1, luck: 'same', standIn: 'steady' };
  const withTheRest = (forked) => ({ ...forked, entries: [...forked.entries, ...record.entries.slice(40)] });

  test('gives the seat to a person and other people’s seats to a stand-in, and leaves the record alone', () => {
    const before = structuredClone(story.record);
    const bots = (standIn) =>
      foldRecord(forkRecord(replay, { step: 5, seat: 2, luck: 'same', standIn })).players.map(
        ({ bot }) => bot,
      );
    expect([bots('novice'), bots(null)]).toEqual([
      ['novice', 'novice', null],
      [null, null, null],
    ]);
    expect(story.record).toEqual(before);
    expect([forkableSeats(replay.stateAt(9)), forkableSeats(whole.stateAt(whole.lastStep))]).toEqual([
      [0, 1],
      [],
    ]);
  });

  test('with the same dice can go on as the game did', () => {
    expect(verifyRecord(withTheRest(forkRecord(whole, fork)))).toBeNull();
  });

  test('with fresh dice keeps a true history, and then differs', () => {
    const forked = forkRecord(whole, { ...fork, luck: 'fresh' }, 77);
    expect([verifyRecord(forked), forked.entries.filter(isStep).length]).toEqual([null, 40]);
    expect(verifyRecord(withTheRest(forked)).step).toBeGreaterThan(40);
  });

  test('of an online game needs no secret seed', () => {
    const online = openReplay({
      ...record,
      header: { ...record.header, luck: { seedHash: hashOfSeed('ab') } },
    });
    const forked = forkRecord(online, fork);
    expect(forked.header.luck.script.dice).toHaveLength(
      factsOf(record).filter(({ type }) => type === 'rolled').length,
    );
    expect(verifyRecord(withTheRest(forked))).toBeNull();
  });
});
