import { BOARDS } from '@freehold/engine';
import { MINUTE_MS, timeLeft } from '@freehold/table';
import { RoomClient } from '@freehold/table/remote';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeWith, scratchFolder, usePostgres } from '../harness/index.ts';
import { call, Caller, PATIENTLY } from './caller.ts';
import { handTime } from './hand-time.ts';
import { finish, hangUp, openLobby, playUntil, startGame } from './party.ts';
import { startSite } from './site.ts';

const timersIn = ({ events }) => events.filter(({ name }) => name === 'timer').map(({ data }) => data);
const told = (listener, timer) => expect.poll(() => timersIn(listener).at(-1), PATIENTLY).toEqual(timer);
const limitOf = async (caller) => (await caller.state()).rules.maxRounds;

/** Lets seconds pass, five at a go, with the room doing what falls due. */
async function pass({ time }, caller, seconds) {
  for (let passed = 0; passed < seconds; passed += 5) {
    time.wind(5000);
    await caller.as().view();
  }
}

describe('a room with a length', () => {
  test('tells of its timer once, calls the last round on time, and gives a rematch the same length', async () => {
    const site = await startSite();
    const people = await startGame(site, { minutes: 2 });
    const [ada, bo] = people;
    const listener = await ada.listen();
    await pass(site, ada, 115);
    expect([await limitOf(ada), timersIn(listener)]).toEqual([null, [{ msLeft: 120_000, running: true }]]);
    await pass(site, ada, 5);
    await told(listener, { msLeft: 0, running: false });
    expect((await playUntil(people, () => false)).result).toMatchObject({ reason: 'round-limit' });
    const { room } = await bo.act('rematch');
    expect(await new Caller(site.url, room).view()).toMatchObject({ minutes: 2 });
  });

  test('only the host sets the time, and more of it calls off the last round', async () => {
    const site = await startSite();
    const [ada, bo] = await startGame(site, { options: { maxRounds: 30 } });
    const client = new RoomClient({ origin: site.url, room: bo.room, token: bo.token }, { time: site.time });
    onTestFinished(() => client.close());
    const shown = () => client.status().table?.view().timer;
    await ada.listen();
    expect(await bo.act('finish-after', { minutes: 1 })).toMatchObject({ code: 'host-only' });
    expect(await ada.act('finish-after', { minutes: 601 })).toMatchObject({ code: 'bad-request' });
    await ada.act('finish-after', { minutes: 1 });
    await pass(site, ada, 60);
    await vi.waitUntil(() => shown()?.left === 0, PATIENTLY);
    expect(await limitOf(ada)).toBe(1);
    await ada.act('finish-after', { minutes: 10 });
    await vi.waitUntil(() => timeLeft(shown(), site.time.now()) === 10 * MINUTE_MS, PATIENTLY);
    expect(await limitOf(ada)).toBe(30);
    expect(client.status().chat.at(-1).text).toBe('The host set the time left to 10 minutes.');
    await ada.act('finish-after', { minutes: null });
    await vi.waitUntil(() => shown() === null, PATIENTLY);
  });

  test('stands still while every player is gone', async () => {
    const site = await startSite();
    const [ada] = await startGame(site, { minutes: 2 });
    const [watcher, player] = [await ada.as().listen(), await ada.listen()];
    await pass(site, ada, 40);
    await hangUp(site, player);
    await pass(site, ada, 200);
    // A player still counts as there for five seconds.
    await told(watcher, { msLeft: 75_000, running: false });
    await ada.listen();
    await told(watcher, { msLeft: 75_000, running: true });
  });

  test.each([
    ['is stopped', 80_000],
    ['crashes', 90_000],
  ])('stands still when the server %s', async (how, msLeft) => {
    const [place, time] = [{ folder: scratchFolder() }, handTime()];
    const first = await startSite(place, { time });
    const [ada] = await startGame(first, { minutes: 2 });
    await ada.listen();
    await pass(first, ada, 40);
    if (how === 'crashes') vi.spyOn(first.store, 'append').mockRejectedValue(new Error('It is too late.'));
    await first.close();
    time.wind(60 * MINUTE_MS);
    await told(await ada.at(await startSite(place, { time })).listen(), { msLeft, running: true });
  });
});

describeWith('postgres')('two processes', () => {
  const postgres = usePostgres();

  test('keep one timer between them, when one goes too', async () => {
    const time = handTime();
    const [one, two] = [
      await startSite({ url: postgres.url }, { time }),
      await startSite({ url: postgres.url }, { time }),
    ];
    const [ada, bo] = await startGame(one, { minutes: 1 });
    await ada.listen();
    const listener = await bo.at(two).listen();
    await pass(one, ada, 20);
    await one.close();
    await vi.waitUntil(async () => {
      await pass(two, bo.at(two), 5);
      return timersIn(listener).at(-1).msLeft === 0;
    }, PATIENTLY);
    expect((await bo.at(two).record()).entries).toEqual([{ note: 'round-limit-set', maxRounds: 1 }]);
  });
});

describe("a room's set-up", () => {
  test('keeps each handicap with its player when seats move, and in a rematch', async () => {
    const site = await startSite();
    const ada = await openLobby(site, { seats: ['steady', null], options: { potSeed: 500 } });
    expect(await ada.act('set-cash', { seat: 2, cash: 1 })).toMatchObject({ code: 'not-now' });
    const bo = await ada.invite('Bob');
    expect(await bo.act('set-cash', { seat: 2, cash: 9000 })).toMatchObject({ code: 'host-only' });
    await ada.act('set-cash', { seat: 2, name: 'Bob', cash: 2000 });
    await ada.act('remove-seat', { seat: 1 });
    await ada.act('start');
    const started = { pot: 500, players: [{ cash: 1500 }, { cash: 2000 }] };
    expect(await ada.state()).toMatchObject(started);
    await finish([ada, bo]);
    const again = new Caller(site.url, (await ada.act('rematch')).room, ada.token);
    await again.act('start');
    expect(await again.state()).toMatchObject(started);
  });

  test.each([
    ['by name', 'millions'],
    ['whole', BOARDS.millions],
  ])("has the options of a board that is given %s, under the request's own", async (_, board) => {
    const ada = await openLobby(await startSite(), { board, options: { preset: 'speed' } });
    const options = { salary: BOARDS.millions.options.salary, startingCash: 2500, speedDie: true };
    expect(await call(`${ada.url}/setup`)).toMatchObject({ board: { name: 'millions' }, options });
  });

  test('cannot have the speed die with three dice', async () => {
    const { url } = await startSite();
    const reply = await call(`${url}/api/v1/rooms`, { name: 'Ada', options: { speedDie: true, dice: 3 } });
    expect(reply).toMatchObject({ status: 400, message: expect.stringContaining('two dice') });
  });
});
