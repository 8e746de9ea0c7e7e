import { isStep } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import {
  hangUp,
  inTurnOrder,
  openLobby,
  playUntil,
  reachAuction,
  startGame,
  stateAfter,
  windUntil,
} from './party.ts';
import { describeEachStore, startSite } from './site.ts';

const ok = { status: 200 };
const seatOf = async (caller) => (await caller.view()).you;
const nameOf = async (caller) => (await caller.view()).seats[await seatOf(caller)].name;

describeEachStore('nobody can stall a game', (newPlace) => {
  /** A game in which everyone is connected, with its people and their streams in order of play. */
  async function attendedGame(request) {
    const place = newPlace();
    const site = await startSite(place);
    const seated = await startGame(site, request);
    const people = await inTurnOrder(seated);
    const listeners = await Promise.all(people.map((person) => person.listen()));
    return { site, place, seated, people, listeners };
  }

  describe('the clock', () => {
    test('hands a seat to a stand-in when it runs out, until the person is back', async () => {
      const { site, people, listeners } = await attendedGame({ clock: 30 });
      const seat = await seatOf(people[0]);
      expect(listeners[1].events.find(({ name }) => name === 'clock').data).toEqual({ seat, msLeft: 30_000 });
      expect((await stateAfter(site, 29_999, people[0])).players[seat].bot).toBeNull();
      const state = await windUntil(site, people[0], ({ step }) => step > 0);
      expect(state.players[seat].bot).toBe('steady');
      await people[0].act('return');
      expect((await people[0].state()).players[seat].bot).toBeNull();
    });

    test("is not wound back by a player's own free moves", async () => {
      const { site, people } = await attendedGame({ clock: 30, options: { dealtDeeds: 1 } });
      const seat = await seatOf(people[0]);
      const { owners } = await stateAfter(site, 20_000, people[0]);
      await people[0].send(`mortgage ${owners.indexOf(seat)}`);
      expect((await stateAfter(site, 10_000, people[0])).players[seat].bot).toBe('steady');
    });

    test('stands still while everyone is gone', async () => {
      const { site, people, listeners } = await attendedGame({ clock: 30 });
      for (const listener of listeners) await hangUp(site, listener);
      await stateAfter(site, 5000, people[0]);
      const { players, step } = await stateAfter(site, 100_000, people[0]);
      expect([step, ...players.map(({ bot }) => bot)]).toEqual([0, null, null]);
      expect(await people[0].as().view()).toMatchObject({ paused: true });
      const back = await people[1].listen();
      expect(back.events.find(({ name }) => name === 'clock').data.msLeft).toBe(30_000);
    });
  });

  describe('a stand-in', () => {
    test('may be asked for after a minute, never trades, and leaves when the person reconnects', async () => {
      const { site, people, listeners } = await attendedGame();
      const [gone, other] = people;
      const seat = await seatOf(gone);
      await other.send(`offer ${await nameOf(gone)} give $1000`);
      await hangUp(site, listeners[0]);
      site.time.wind(59_000);
      expect(await other.act('stand-in', { seat })).toMatchObject({ status: 409, code: 'not-now' });
      site.time.wind(1000);
      expect(await other.as().act('stand-in', { seat })).toMatchObject({ status: 401 });
      expect(await other.act('stand-in', { seat })).toMatchObject(ok);
      await windUntil(site, other, ({ step }) => step >= 2);
      expect((await other.record()).entries.filter(isStep)[1].command).toEqual({ type: 'reject', seat });
      await gone.listen();
      await expect.poll(async () => (await other.state()).players[seat].bot).toBeNull();
    });

    test('refuses to stop the game, though a seated computer player agrees', async () => {
      const site = await startSite(newPlace());
      const [ada, bo] = await startGame(site, { seats: ['steady', null], speed: 'slow' });
      await ada.listen();
      expect(await ada.send('propose-stop')).toMatchObject(ok);
      await bo.act('stand-in', { seat: 2 });
      await ada.act('configure', { speed: 'instant' });
      const { result } = await windUntil(site, ada, ({ wait }) => wait?.to !== 'vote');
      const steps = (await ada.record()).entries.filter(isStep);
      const from = steps.findIndex(({ command }) => command.type === 'propose-stop');
      expect(steps.slice(from + 1, from + 3).map(({ command }) => command)).toEqual([
        { type: 'accept', seat: 1 },
        { type: 'reject', seat: 2 },
      ]);
      expect(result).toBeNull();
    });

    test.each([
      ['stepped away', (_site, person, seat) => person.act('stand-in', { seat })],
      ['let the clock run out', (site, person) => stateAfter(site, 30_000, person)],
    ])('stays through a restart and a reconnection for one who %s', async (_, goAway) => {
      const { site, place, people } = await attendedGame({ clock: 30 });
      const seat = await seatOf(people[0]);
      await goAway(site, people[0], seat);
      await site.close();
      const again = people[0].at(await startSite(place));
      await again.listen();
      expect((await again.view()).seats[seat].stoodIn).toBe(true);
      await again.act('return');
      expect((await again.view()).seats[seat].stoodIn).toBe(false);
    });

    test('may be asked for when a connected player stays silent for minutes', async () => {
      const { site, people } = await attendedGame();
      const seat = await seatOf(people[0]);
      site.time.wind(179_000);
      expect(await people[1].act('stand-in', { seat })).toMatchObject({ code: 'not-now' });
      site.time.wind(1000);
      expect(await people[1].act('stand-in', { seat })).toMatchObject(ok);
    });
  });

  describe('hosting', () => {
    test('passes on when the host leaves, or has been gone a minute', async () => {
      const site = await startSite(newPlace());
      const ada = await openLobby(site, { seats: [null, null] });
      const [bo, cy] = [await ada.invite('Bo'), await ada.invite('Cy')];
      const [listener] = [await bo.listen(), await cy.listen()];
      await ada.act('leave');
      expect(await cy.view()).toMatchObject({ host: 1, seats: [{ name: null }, {}, {}] });
      await hangUp(site, listener);
      site.time.wind(60_000);
      await expect.poll(async () => (await cy.view()).host).toBe(2);
    });
  });

  describe('standing bids', () => {
    test('are secret, and settle an auction in a few steps at just over the lower limit', async () => {
      const { site, seated } = await attendedGame();
      const [first, second] = await reachAuction(seated);
      const { step } = await first.state();
      await second.act('bid-up-to', { step, limit: 300 });
      expect((await first.view()).standingBid).toBeNull();
      await first.act('bid-up-to', { step, limit: 200 });
      const state = await windUntil(site, first, ({ wait }) => wait.to !== 'bid');
      const facts = (await first.record()).entries.flatMap((entry) => entry.facts ?? []);
      expect(facts.findLast(({ type }) => type === 'bid-placed')).toMatchObject({
        seat: await seatOf(second),
        amount: 201,
      });
      expect(state.step - step).toBe(3);
      expect((await second.view()).standingBid).toBeNull();
    });
  });

  describe('out of turn', () => {
    test('a player gets a moment from the computer players, for half a minute in each round', async () => {
      const site = await startSite(newPlace());
      const [ada, bo] = await startGame(site, { speed: 'normal' });
      const [first, second] = await inTurnOrder([ada, bo]);
      await second.listen();
      await first.act('stand-in', { seat: await seatOf(first) });
      expect(await second.act('hold')).toMatchObject(ok);
      site.time.wind(200);
      await second.act('release');
      expect(await second.act('hold')).toMatchObject(ok);
      expect((await stateAfter(site, 29_799, second)).step).toBe(0);
      site.time.wind(1);
      expect(await second.view()).toMatchObject({ heldBy: null, mayHold: false });
      await windUntil(site, second, ({ step }) => step > 0);
      expect(await second.act('hold')).toMatchObject({ status: 429, code: 'too-many' });
    });

    test('a player may interrupt others only a few times in a round', async () => {
      const [first, second] = (await attendedGame()).people;
      const offer = `offer ${await nameOf(first)} get $1`;
      for (let count = 0; count < 4; count++) {
        expect(await second.send(offer)).toMatchObject(ok);
        await second.send('withdraw');
      }
      expect(await second.send(offer)).toMatchObject({ status: 429, code: 'too-many' });
    });

    test('a player may make only so many free moves in one turn', async () => {
      const { people } = await attendedGame({ options: { dealtDeeds: 1, startingCash: 9000 } });
      const seat = await seatOf(people[1]);
      const square = (await people[1].state()).owners.indexOf(seat);
      const move = (step) =>
        people[1].send({ type: step % 2 ? 'unmortgage' : 'mortgage', seat, square }, { step });
      for (let step = 0; step < 60; step++) expect(await move(step)).toMatchObject(ok);
      expect(await move(60)).toMatchObject({ status: 429, code: 'too-many' });
    });

    test('an offer between two others lapses, so that the third can play', async () => {
      const { site, people } = await attendedGame({ seats: [null, null] });
      await people[1].send(`offer ${await nameOf(people[2])} get $1`);
      expect((await stateAfter(site, 44_000, people[0])).wait.to).toBe('offer');
      expect((await stateAfter(site, 1000, people[0])).wait.to).toBe('roll');
    });
  });

  test('a game that grows too long ends with its round', async () => {
    const people = await startGame(await startSite(newPlace(), { limits: { stepsPerGame: 20 } }));
    const { result, round, rules } = await playUntil(people, () => false);
    expect(result).not.toBeNull();
    expect(rules.maxRounds).toBe(round);
  });
});
