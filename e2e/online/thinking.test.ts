import { think } from '@freehold/table';
import { expect, test, vi } from 'vitest';
import { PATIENTLY } from './caller.ts';
import { playUntil, startGame } from './party.ts';
import { startSite } from './site.ts';

/** A room in which it is `master`'s move, and its thoughts end only when the test says so. */
async function roomWithSlowMaster() {
  const thoughts = [];
  const slowly = (question) => {
    const move = think(question);
    return new Promise((resolve, reject) => thoughts.push({ finish: () => resolve(move), fail: reject }));
  };
  const site = await startSite(undefined, { think: slowly });
  const [ada] = await startGame(site, { seats: ['master'] });
  await ada.listen();
  await playUntil([ada], ({ wait }) => wait.seat === 1);
  const windUntil = (check) => vi.waitFor(() => (site.time.wind(500), check()), PATIENTLY);
  await windUntil(() => expect(thoughts).toHaveLength(1));
  return { site, ada, thoughts, windUntil, step: (await ada.state()).step };
}

test('a room serves people while master thinks, asks it once, and then plays its move', async () => {
  const { site, ada, thoughts, windUntil, step } = await roomWithSlowMaster();
  await ada.act('say', { text: 'Take your time.' });
  site.time.wind(2000);
  expect([(await ada.state()).step, thoughts.length]).toEqual([step, 1]);
  thoughts[0].finish();
  await windUntil(async () => expect((await ada.state()).step).toBeGreaterThan(step));
});

test('a move that was thought of before the game changed is thought of again', async () => {
  const { ada, thoughts, windUntil, step } = await roomWithSlowMaster();
  await ada.act('finish-in', { rounds: 3 });
  thoughts[0].finish();
  await windUntil(() => expect(thoughts).toHaveLength(2));
  expect((await ada.state()).step).toBe(step);
});

test('a thought that fails is logged, and tried again', async () => {
  const { site, thoughts, windUntil } = await roomWithSlowMaster();
  thoughts[0].fail(new Error('The thread is gone.'));
  await windUntil(() => expect(thoughts).toHaveLength(2));
  expect(site.logged).toContainEqual(expect.objectContaining({ event: 'duty-failed' }));
});
