import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOARDS } from '@freehold/engine';
import { ROOMS_PATH } from '@freehold/protocol';
import { describe, expect, test } from 'vitest';
import { projectPath, scratchFolder } from '../harness/index.ts';
import { call, Caller } from './caller.ts';
import { inTurnOrder, openLobby, playUntil, startGame } from './party.ts';
import { startSite } from './site.ts';

const refused = (status, code) => ({ status, code, message: expect.stringMatching(/^\S.{8,}\.$/) });
const opening = ({ url }, request, headers) =>
  call(url + ROOMS_PATH, { name: 'Ada', seats: [null], ...request }, headers);

describe('a token', () => {
  test('is never stored, logged or sent to others, and nor is the seed sent', async () => {
    const folder = scratchFolder();
    const site = await startSite({ folder });
    const [ada, bo] = await startGame(site);
    const listener = await bo.listen();
    await playUntil([ada, bo], ({ step }) => step === 5);
    await ada.send({ type: 'resign', seat: 1 });
    const stored = readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'latin1'))
      .join();
    const [, key] = /"key":"(.+?)"/.exec(stored);
    const [, seed] = /"seed":"(.+?)"/.exec(stored);
    const sent = JSON.stringify([listener.text, await bo.view(), await bo.record()]);
    const logged = JSON.stringify(site.logged);
    expect(logged).toContain('not-your-seat');
    for (const text of [stored, sent, logged]) expect(text).not.toContain(ada.token);
    for (const secret of [key, seed]) expect(sent + logged).not.toContain(secret);
    expect(logged).not.toContain(ada.room);
  });

  test('moves its own seat in its own room, and no other', async () => {
    const site = await startSite();
    const [first, second] = await inTurnOrder(await startGame(site));
    const roll = { type: 'roll', seat: (await first.view()).you };
    expect(await second.send(roll)).toMatchObject(refused(403, 'not-your-seat'));
    for (const token of [undefined, 'guess', (await openLobby(site)).token]) {
      expect(await first.as(token).send(roll)).toMatchObject(refused(401, 'no-seat'));
      expect(await first.as(token).act('say', { text: 'hi' })).toMatchObject(refused(401, 'no-seat'));
    }
    expect((await first.state()).step).toBe(0);
  });

  test("manages the room only if it is the host's", async () => {
    const bo = await (await openLobby(await startSite())).invite('Bo');
    const actions = {
      'add-seat': { bot: null },
      'set-seat': { seat: 1, bot: 'steady' },
      'remove-seat': { seat: 0 },
      configure: { clock: 15 },
      start: {},
      'finish-in': { rounds: 1 },
      reissue: { seat: 0 },
    };
    for (const [action, fields] of Object.entries(actions)) {
      expect(await bo.act(action, fields), action).toMatchObject(refused(403, 'host-only'));
    }
  });
});

describe('a request', () => {
  test("from another site's page is refused, and from the server's own is not", async () => {
    const site = await startSite();
    for (const origin of ['http://elsewhere.example', 'null', 'http://127.0.0.1']) {
      expect(await opening(site, {}, { origin })).toMatchObject(refused(403, 'bad-origin'));
    }
    expect(await opening(site, {}, { origin: site.url })).toMatchObject({ status: 201 });
    const proxied = { origin: 'https://games.example', 'x-forwarded-host': 'games.example, inner' };
    expect(await opening(site, {}, proxied)).toMatchObject({ status: 201 });
  });

  test('must be JSON, on a route and a room that exist', async () => {
    const site = await startSite();
    const ada = await openLobby(site);
    expect(await opening(site, {}, { 'content-type': 'text/plain' })).toMatchObject(refused(415, 'not-json'));
    expect(await ada.post('actions', '{"action":')).toMatchObject(refused(400, 'bad-request'));
    expect(await ada.act('remove-seat', { seat: 9 })).toMatchObject(refused(400, 'bad-request'));
    expect(await ada.post('undo', {})).toMatchObject(refused(404, 'not-found'));
    expect(await call(`${ada.url}/commands`)).toMatchObject(refused(405, 'bad-method'));
    expect(await call(`${ada.url}/events?step=-1`)).toMatchObject(refused(400, 'bad-request'));
    for (const room of ['0'.repeat(20), "x'--"]) {
      expect(await new Caller(site.url, room).view()).toMatchObject(refused(404, 'not-found'));
    }
  });

  test('may not be too large, whether or not it states its length', async () => {
    const site = await startSite();
    const ada = await openLobby(site);
    expect(await opening(site, { name: 'a'.repeat(70_000) })).toMatchObject(refused(413, 'too-large'));
    const body = new Blob([' '.repeat(5000)]).stream();
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${ada.url}/actions`, { method: 'POST', headers, body, duplex: 'half' });
    expect(response.status).toBe(413);
  });

  test('is held to the limits on names, chat and seats', async () => {
    const site = await startSite();
    const ada = await openLobby(site);
    for (const name of ['', 'a'.repeat(41), 'Bo\u001b[2J']) {
      expect(await ada.post('seats', { name })).toMatchObject(refused(400, 'bad-request'));
    }
    expect(await ada.act('say', { text: '🎲'.repeat(300) })).toMatchObject({ status: 200 });
    expect(await ada.act('say', { text: 'a'.repeat(301) })).toMatchObject(refused(400, 'bad-request'));
    expect(await opening(site, { seats: Array(8).fill(null) })).toMatchObject(refused(409, 'room-full'));
  });
});

test.each(['classic', 'simple'])('a board for %s may extend a built-in one, as in a file', async (rules) => {
  const board = { name: 'Home', extends: 'london', currency: '€', rename: { Mayfair: 'Attic' } };
  const [ada] = await startGame(await startSite(), { rules, board });
  const { name, currency, squares } = (await ada.state()).board;
  expect([name, currency, squares[1].name, squares.at(-1).name]).toEqual([
    'Home',
    '€',
    'Old Kent Road',
    'Attic',
  ]);
});

test('HEAD is answered as GET is, and opens no stream', async () => {
  const site = await startSite();
  for (const url of [`${site.url}/api/health`, `${(await openLobby(site)).url}/events`])
    expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
  expect(await call(`${site.url}/api/health`)).toMatchObject({ streams: 0 });
});

describe('whoever opens a room cannot', () => {
  test.each([
    ['name a file', { board: projectPath('examples', 'harbour.board.yaml') }],
    ['extend a file', { board: { extends: projectPath('examples', 'harbour.board.yaml') } }],
    ['seat a program', { seats: ['exec:node --version'] }],
    ['choose the seed', { seed: 1 }],
    ['script the dice', { dice: [[6, 6]] }],
    ['stack a deck', { cards: { chance: ['to-39'] } }],
    ['hide a seed among the options', { options: { seed: 1 } }],
    ['roll a million dice', { options: { dice: 1e6 } }],
    ['bring a broken board', { board: { ...BOARDS.london, squares: [] } }],
    ['bring no board at all', { board: null }],
  ])('%s', async (_, request) => {
    expect(await opening(await startSite(), request)).toMatchObject({ status: 400, code: 'bad-request' });
  });

  test.each(['expert', 'master'])(
    'make %s think for seconds, though others may play the same game',
    async (bot) => {
      const site = await startSite();
      const blanks = Array(80).fill({ kind: 'blank', name: 'Field' });
      const board = { ...BOARDS.london, squares: [...BOARDS.london.squares, ...blanks] };
      for (const costly of [{ board }, { options: { dice: 4, sides: 20 } }]) {
        expect(await opening(site, { ...costly, seats: [bot] })).toMatchObject(refused(422, 'too-costly'));
        const ada = await openLobby(site, { ...costly, seats: ['steady'] });
        expect(await ada.act('set-seat', { seat: 1, bot })).toMatchObject(refused(422, 'too-costly'));
      }
    },
  );

  test('make computer players run without a rest', async () => {
    const site = await startSite();
    const [ada] = await startGame(site, { seats: ['steady', 'steady'] });
    await ada.act('stand-in', { seat: 0 });
    for (let tick = 0; tick < 20; tick++) {
      site.time.wind(5);
      await ada.view();
    }
    expect((await ada.state()).step).toBeGreaterThan(5);
    expect((await ada.state()).step).toBeLessThanOrEqual(11);
  });
});
