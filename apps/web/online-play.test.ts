import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onlinePlay } from './online-play.ts';

test('the development server has online play', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  vi.stubEnv('FREEHOLD_DATA_DIR', folder).stubEnv('DATABASE_URL', undefined);
  const vite = await createServer({
    configFile: false,
    root: import.meta.dirname,
    cacheDir: folder,
    plugins: [onlinePlay()],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() =>
    vite.close().then(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 })),
  );
  const [url] = (await vite.listen()).resolvedUrls.local;
  expect(await (await fetch(`${url}api/health`)).json()).toMatchObject({ status: 'ok', rooms: 0 });
});
