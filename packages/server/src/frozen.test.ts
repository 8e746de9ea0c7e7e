import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { foldRecord, revealedSeedOf } from '@freehold/engine';
import { parseRecord } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { describeChatLine } from '@freehold/views';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { createOnlineServer, openStore } from './index.ts';

// This database holds every kind of event that version 1 wrote. It is never changed: a new version adds another.
const FROZEN = new URL('../fixtures/online-1.db', import.meta.url);
const [FINISHED, UNDER_WAY] = ['23y67x0ffhd5zq0a96pc', 'h0qhf6h9hkp66r60t7v2'];
const BO = 'x3q0n78e22nx2my2zchxc9qgs30wmbsx';

function frozenCopy(frozen = FROZEN) {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  copyFileSync(frozen, join(folder, 'online.db'));
  return { folder, file: join(folder, 'online.db') };
}

const serveFrozen = (frozen) => serve(frozenCopy(frozen));

async function serve(copy) {
  const online = createOnlineServer(await openStore(copy));
  const server = createServer(online.handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close() && online.close());
  const headers = { authorization: `Bearer ${BO}`, 'content-type': 'application/json' };
  return async (route, body) => {
    const init = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    return (await fetch(`http://127.0.0.1:${server.address().port}/api/v1/rooms/${route}`, init)).text();
  };
}

test('a finished game in the frozen database opens, with its seats, chat and result', async () => {
  const ask = await serveFrozen();
  const room = { phase: 'over', boardName: 'london', clock: 60, you: 1, rematch: UNDER_WAY };
  expect(JSON.parse(await ask(FINISHED))).toMatchObject(room);
  expect(await ask(`${FINISHED}/events?once`)).toContain('"name":"Bo","text":"Good luck, Ada"');
  const { record } = parseRecord(await ask(`${FINISHED}/record`)).value;
  const players = [{ cash: 1300 }, { cash: 1400 }];
  expect(foldRecord(record)).toMatchObject({ step: 16, result: { winners: [0] }, players });
  expect(revealedSeedOf(record)).not.toBeNull();
});

test('a game under way in the frozen database goes on, with the same token and the same dice', async () => {
  const ask = await serveFrozen();
  const roll = { id: 'next', step: 5, command: { type: 'roll', seat: 1 } };
  expect(await ask(`${UNDER_WAY}/commands`, roll)).toBe('{"step":6}');
  const { record } = parseRecord(await ask(`${UNDER_WAY}/record`)).value;
  expect(record.entries.at(-1).facts.find(({ type }) => type === 'rolled').dice).toEqual([1, 6]);
});

test('the second frozen database still knows who stepped away, and which requests it has answered', async () => {
  const ask = await serveFrozen(new URL('../fixtures/online-2.db', import.meta.url));
  const room = '3m9m9kjcsfty2f1bp6z2';
  await ask(`${room}/events?once`);
  expect(JSON.parse(await ask(room))).toMatchObject({ you: 1, seats: [{}, { stoodIn: true }] });
  expect(JSON.parse(await ask(`${room}/seats`, { name: 'Bo', id: 'seat', token: BO }))).toEqual({
    room,
    token: BO,
  });
});

/** The room's own lines among the chat that its stream sends. */
async function noticesIn(ask, room) {
  const sent = (await ask(`${room}/events?once`)).matchAll(/^event: chat\ndata: (.*)$/gm);
  return [...sent].map(([, data]) => JSON.parse(data)).filter(({ name }) => name === null);
}

test('the notices of the first frozen database, which are only text, still show', async () => {
  const notices = await noticesIn(await serveFrozen(), FINISHED);
  expect(notices.filter(({ notice }) => notice)).toEqual([]);
  expect(notices.map((line) => textOf(describeChatLine(line, null)))).toEqual([
    'Bo took a seat.',
    'Bo wants a rematch.',
  ]);
});

test('a notice is stored and sent as data beside its English, as in the third frozen database', async () => {
  const copy = frozenCopy(new URL('../fixtures/online-3.db', import.meta.url));
  const ask = await serve(copy);
  const room = 'rkqj3s1dvjcq1qmtb8mz';
  await ask(`${room}/seats`, { name: 'Cy' });
  const [frozen, fresh] = ['Bo', 'Cy'].map((name) => ({
    name: null,
    text: `${name} took a seat.`,
    notice: { kind: 'sat-down', name },
  }));
  expect(await noticesIn(ask, room)).toMatchObject([frozen, fresh]);

  const database = new Database(copy.file);
  onTestFinished(() => void database.close());
  const rows = database.prepare('select body from events order by sequence').all();
  expect(JSON.parse(rows.at(-1).body)).toContainEqual({ type: 'said', ...fresh });
});

test('the fourth frozen database still has its length, its handicap and the time that was left', async () => {
  const ask = await serveFrozen(new URL('../fixtures/online-4.db', import.meta.url));
  const room = '49t3vf0c5wbm4ns4wt2t';
  const seats = [{ cash: null }, { cash: 20_000_000 }];
  expect(JSON.parse(await ask(room))).toMatchObject({ you: 1, minutes: 60, seats });
  expect(await ask(`${room}/events?once`)).toContain(
    'event: timer\ndata: {"msLeft":1140000,"running":false}',
  );
});

test('a database from a newer version, or a file that is none, is refused by name', async () => {
  const [newer, damaged] = [frozenCopy(), frozenCopy()];
  const database = new Database(newer.file);
  database.exec("insert into freehold_migrations values ('9999-future', '2999-01-01')");
  database.close();
  writeFileSync(damaged.file, 'This is a shopping list. '.repeat(100));
  await expect(openStore(newer)).rejects.toThrow('written by a newer Freehold');
  await expect(openStore(damaged)).rejects.toThrow(/online\.db: .*not a database/);
});
