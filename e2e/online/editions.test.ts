import { BOARDS } from '@freehold/engine';
import { formatBoardFile } from '@freehold/formats';
import { RoomClient } from '@freehold/table/remote';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PATIENTLY } from './caller.ts';
import { startGame } from './party.ts';
import { startSite } from './site.ts';

/** What a game's stream holds once it has caught up, and what this release's client makes of it. */
async function opened(options) {
  const site = await startSite();
  const [ada] = await startGame(site, { options });
  const { events } = await ada.listen();
  const sent = (wanted) => events.filter(({ name }) => name === wanted).map(({ data }) => data);
  const client = new RoomClient({ origin: site.url, room: ada.room }, { time: site.time });
  onTestFinished(() => client.close());
  await vi.waitUntil(() => client.status().table && sent('room').length > 0, PATIENTLY);
  return { header: sent('header')[0], lastLine: sent('chat').at(-1).text, status: client.status() };
}

test('a game that uses nothing new is sent as an older client can save it', async () => {
  const { header, lastLine, status } = await opened({ speedDie: false });
  expect(header.position.options).not.toHaveProperty('speedDie');
  expect(lastLine).toBe('Bo took a seat.');
  expect(status.table.view().record.header.position.options).toMatchObject({ speedDie: false });
});

test('a game with the speed die tells older clients to update, and no others', async () => {
  const { lastLine, status } = await opened({ speedDie: true });
  expect(lastLine).toContain('newer than your Freehold');
  expect(status.chat.map(({ text }) => text)).toEqual(['Bo took a seat.']);
});

test("a room reads an amount in its board's own sign", async () => {
  const board = { extends: 'london', currency: 'kr' };
  const [ada] = await startGame(await startSite(), { board, options: { salary: '4,000 kr' } });
  expect((await ada.state()).rules.salary).toBe(4000);
});

test('a room takes a board file as convert writes it', async () => {
  const board = JSON.parse(await formatBoardFile(BOARDS.paris, 'json'));
  const [ada] = await startGame(await startSite(), { board });
  expect((await ada.state()).board).toEqual(BOARDS.paris);
});
