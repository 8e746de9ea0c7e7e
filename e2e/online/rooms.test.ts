import { randomUUID } from 'node:crypto';
import { hashOfSeed, isStep, revealedSeedOf, verifyRecord } from '@freehold/engine';
import { ROOMS_PATH } from '@freehold/protocol';
import { describe, expect, test } from 'vitest';
import { call, Caller } from './caller.ts';
import { hangUp, inTurnOrder, openLobby, playUntil, reachAuction, startGame } from './party.ts';
import { describeEachStore, startSite } from './site.ts';

const named = (listener, wanted) => listener.events.filter(({ name }) => name === wanted);
const ok = { status: 200 };
const stale = { status: 409, code: 'stale' };

describeEachStore('rooms', (newPlace) => {
  describe('a lobby', () => {
    test('seats guests by name and piece, and starts without its empty seats', async () => {
      const setup = { rules: 'simple', board: 'london', options: { salary: 300 } };
      const ada = await openLobby(await startSite(newPlace()), { ...setup, seats: [null, 'novice', null] });
      expect(await ada.post('seats', { name: '  Zoë ', piece: 'hat' })).toMatchObject({
        status: 409,
        code: 'taken',
      });
      expect(await ada.post('seats', { name: 'ADA' })).toMatchObject({ status: 409, code: 'taken' });
      await ada.invite('  Zoë ');
      await ada.act('start');
      const { players, rules, board } = await ada.state();
      expect(players.map(({ name, bot }) => bot ?? name)).toEqual(['Ada', 'Zoë', 'novice']);
      expect([rules.name, rules.salary, board.currency]).toEqual(['simple', 300, '£']);
      expect(await ada.post('seats', { name: 'Late' })).toMatchObject({ status: 409, code: 'not-now' });
    });

    test.each([
      ['playground', 50],
      ['millions', 15_000_000],
    ])('starts a game on %s with the cash of that board', async (board, cash) => {
      const ada = await openLobby(await startSite(newPlace()), { board, seats: [null] });
      await ada.invite('Bo');
      await ada.act('start');
      expect((await ada.state()).players.map((player) => player.cash)).toEqual([cash, cash]);
    });

    test('lets a guest have the name and piece of a computer player', async () => {
      const ada = await openLobby(await startSite(newPlace()), { seats: [null, 'steady'] });
      const { name, piece } = (await ada.view()).seats[2];
      await ada.post('seats', { name, piece });
      const { seats } = await ada.view();
      expect(seats[1]).toMatchObject({ name, piece, bot: null });
      expect(new Set(seats.flatMap((seat) => [seat.name, seat.piece])).size).toBe(6);
    });

    test('gives its last seat to one of two guests who ask at once', async () => {
      const ada = await openLobby(await startSite(newPlace()));
      const replies = await Promise.all(['Bo', 'Cy'].map((name) => ada.post('seats', { name })));
      expect(replies.map(({ code }) => code).sort()).toEqual(['room-full', undefined]);
    });

    test('refuses an action on a seat that is no longer the one that was seen', async () => {
      const ada = await openLobby(await startSite(newPlace()), { seats: [null, null] });
      for (const name of ['Bo', 'Cy']) await ada.invite(name);
      expect(await ada.act('remove-seat', { seat: 1, name: null })).toMatchObject(stale);
      expect(await ada.act('remove-seat', { seat: 1, name: 'Bo' })).toMatchObject(ok);
      for (const action of ['remove-seat', 'reissue'])
        expect(await ada.act(action, { seat: 1, name: 'Bo' })).toMatchObject(stale);
      expect(await ada.act('set-seat', { seat: 2, name: null, bot: 'steady' })).toMatchObject(stale);
      expect((await ada.view()).seats.map(({ name }) => name)).toEqual(['Ada', 'Cy']);
    });

    test('carries chat to players and spectators', async () => {
      const ada = await openLobby(await startSite(newPlace()));
      const spectator = await ada.as().listen();
      await ada.act('say', { text: 'hello\n\u001b[2J <b>you</b>' });
      await expect
        .poll(() => named(spectator, 'chat').map(({ data }) => data))
        .toEqual([{ line: 1, name: 'Ada', text: 'hello [2J <b>you</b>' }]);
      expect((await ada.view()).watchers).toBe(1);
    });
  });

  describe('a command', () => {
    test('is applied once, however often it is sent, even across a restart', async () => {
      const place = newPlace();
      const site = await startSite(place);
      const [first] = await inTurnOrder(await startGame(site));
      const roll = (caller) => caller.send('roll', { step: 0, id: 'once' });
      expect(await Promise.all([roll(first), roll(first)])).toEqual(Array(2).fill({ ...ok, step: 1 }));
      await site.close();
      const again = first.at(await startSite(place));
      expect(await roll(again)).toEqual({ ...ok, step: 1 });
      expect((await again.state()).step).toBe(1);
    });

    test('is told why the rules refuse it', async () => {
      const [, second] = await inTurnOrder(await startGame(await startSite(newPlace())));
      expect(await second.send('roll')).toMatchObject({ status: 422, refusal: { code: 'not-your-move' } });
    });

    test("to roll or end survives another player's free move, but no roll", async () => {
      const people = await startGame(await startSite(newPlace()), { options: { dealtDeeds: 2 } });
      for (const type of ['roll', 'end']) {
        const { step, wait, owners, mortgaged } = await playUntil(people, (state) => state.wait.to === type);
        const square = owners.findIndex((owner, at) => owner === 1 - wait.seat && !mortgaged[at]);
        expect(await people[1 - wait.seat].send(`mortgage ${square}`)).toMatchObject(ok);
        expect(await people[wait.seat].send(type, { step })).toMatchObject({ step: step + 2 });
        expect(await people[wait.seat].send(type, { step })).toMatchObject(stale);
      }
    });

    test('to accept does not survive a change of offer', async () => {
      const [first, second] = await inTurnOrder(await startGame(await startSite(newPlace())));
      const { seats, you } = await second.view();
      const { step } = await first.send(`offer ${seats[you].name} give $100`);
      await first.send('withdraw');
      await first.send(`offer ${seats[you].name} get $1000`);
      expect(await second.send('accept', { step })).toMatchObject(stale);
    });

    test('to bid does not survive another bid, or claim a step to come', async () => {
      const [first, second] = await reachAuction(await startGame(await startSite(newPlace())));
      const { step } = await first.send('bid 10');
      expect(await second.send('bid 20', { step: step - 1 })).toMatchObject(stale);
      expect(await second.send('bid 20', { step: step + 1 })).toMatchObject(stale);
      expect(await second.send('bid 20', { step })).toMatchObject(ok);
    });
  });

  describe('a request with an id', () => {
    const [first, second, third] = ['a', 'b', 'c'].map((letter) => letter.repeat(32));

    test('is done once and answered alike, even across a restart', async () => {
      const place = newPlace();
      const id = randomUUID();
      async function visit(site) {
        const opened = await call(site.url + ROOMS_PATH, {
          id,
          token: first,
          name: 'Ada',
          seats: [null, null],
        });
        const ada = new Caller(site.url, opened.room, first);
        const replies = [
          opened,
          await ada.post('seats', { id, token: second, name: 'Bo' }),
          await ada.act('add-seat', { id, bot: null }),
          await ada.as(second).act('say', { id, text: 'hi' }),
          await ada.as(second).act('reissue', { id, seat: 1, token: third }),
        ];
        const { seats, you } = await ada.as(third).view();
        const said = named(await ada.listen(), 'chat').map(({ data }) => data.text);
        expect([seats.map(({ name }) => name), you]).toEqual([['Ada', 'Bo', null, null], 1]);
        expect(said).toEqual(['Bo took a seat.', 'hi']);
        await site.close();
        return replies;
      }
      const replies = await visit(await startSite(place));
      expect(replies).toMatchObject([{ token: first }, { token: second }, ok, ok, { token: third }]);
      expect(await visit(await startSite(place))).toEqual(replies);
    });

    test('needs a token of its own, which is long and holds no other seat', async () => {
      const ada = await openLobby(await startSite(newPlace()), { token: first, seats: [null, null] });
      const bo = await ada.invite('Bo');
      for (const fields of [{ id: 'one' }, { token: 'short' }])
        expect(await ada.post('seats', { name: 'Cy', ...fields })).toMatchObject({ status: 400 });
      expect(await ada.post('seats', { name: 'Cy', token: first })).toMatchObject({ code: 'taken' });
      expect(await bo.act('reissue', { seat: 1, token: first })).toMatchObject({ code: 'taken' });
    });
  });

  describe('a stream', () => {
    test('numbers its events by step, and resumes after the last that was seen', async () => {
      const people = await startGame(await startSite(newPlace()));
      const live = await people[0].as().listen();
      await playUntil(people, ({ step }) => step === 5);
      await expect.poll(() => named(live, 'step').map(({ id }) => id)).toEqual(['1', '2', '3', '4', '5']);
      expect(named(live, 'step').map(({ data }) => data)).toEqual((await people[0].record()).entries);
      const resumed = await people[1].listen({ 'last-event-id': '3' });
      expect(resumed.events.flatMap(({ id }) => id ?? [])).toEqual(['4', '5']);
    });

    test('beats while nothing happens', async () => {
      const site = await startSite(newPlace());
      const listener = await (await openLobby(site)).listen();
      site.time.wind(15_000);
      await expect.poll(() => listener.text).toMatch(/\n:\n\n$/);
    });
  });

  describe('a seat', () => {
    test('gets a new link from its holder, or from the host once the holder is away', async () => {
      const site = await startSite(newPlace());
      const [ada, bo] = await startGame(site);
      await ada.listen();
      const moved = bo.as((await bo.act('reissue', { seat: 1 })).token);
      const listener = await moved.listen();
      expect([(await bo.view()).you, (await moved.view()).you]).toEqual([null, 1]);
      expect(await ada.act('reissue', { seat: 1 })).toMatchObject({ status: 409, code: 'not-now' });
      await hangUp(site, listener);
      site.time.wind(6000);
      const found = bo.as((await ada.act('reissue', { seat: 1 })).token);
      expect([(await moved.view()).you, (await found.view()).you]).toEqual([null, 1]);
    });
  });

  describe('a game', () => {
    test('publishes the hash of its seed first and the seed last, and verifies', async () => {
      const people = await startGame(await startSite(newPlace()), { options: { maxRounds: 3 } });
      const listener = await people[0].listen();
      await playUntil(people, () => false);
      const record = await people[0].record();
      const seed = revealedSeedOf(record);
      expect(seed).toMatch(/^[0-9a-f]{64}$/);
      expect(named(listener, 'header')[0].data.luck).toEqual({ seedHash: hashOfSeed(seed) });
      expect(verifyRecord(record)).toBeNull();
      await expect.poll(() => listener.text).toContain(seed);
      const lastStep = record.entries.findLast(isStep).step;
      expect(listener.text.indexOf(seed)).toBeGreaterThan(listener.text.indexOf(`id: ${lastStep}\n`));
    });

    test('has one rematch, with the same seats and fresh luck', async () => {
      const site = await startSite(newPlace());
      const [ada, bo] = await startGame(site);
      expect(await bo.act('rematch')).toMatchObject({ code: 'not-now' });
      await playUntil([ada, bo], ({ wait }) => wait.to === 'roll');
      await ada.send('resign');
      const [{ room }, second] = await Promise.all([bo.act('rematch'), ada.act('rematch')]);
      expect([second.room, (await ada.view()).rematch]).toEqual([room, room]);
      const next = [ada, bo].map(({ token }) => new Caller(site.url, room, token));
      const { host, you } = await next[1].view();
      expect(you).toBe(1);
      await next[host].act('start');
      expect((await next[0].record()).header.luck).not.toEqual((await ada.record()).header.luck);
    });

    test('leaves memory when idle, and comes back as it was', async () => {
      const site = await startSite(newPlace());
      const people = await startGame(site);
      const state = await playUntil(people, ({ step }) => step === 4);
      expect(await call(`${site.url}/api/health`)).toMatchObject({ rooms: 1 });
      site.time.wind(120_000);
      expect(await call(`${site.url}/api/health`)).toMatchObject({ rooms: 0 });
      expect(await people[0].state()).toEqual(state);
      await playUntil(people, ({ step }) => step === 6);
    });
  });
});
