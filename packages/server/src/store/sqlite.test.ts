import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqliteStore } from './sqlite.ts';

vi.mock('node:fs', { spy: true });

test('a store on a full disk is unhealthy before any write has failed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  const store = await openSqliteStore(join(folder, 'online.db'));
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true, force: true })));
  await store.check();
  vi.mocked(statfsSync).mockReturnValue({ ...statfsSync(folder), bavail: 0 });
  await expect(store.check()).rejects.toThrow('full');
});
