import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '@freehold/table';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readPreferences, rememberPlace } from './preferences.ts';

const server = 'http://127.0.0.1:1904';

function stored(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'freehold-'));
  vi.stubEnv('FREEHOLD_DATA_DIR', folder);
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true })));
  writeFileSync(join(folder, 'preferences.json'), text);
  return join(folder, 'preferences.json');
}

test('version 1 is read, with a byte order mark too, and keys of a later version are kept', () => {
  const file = stored(
    '\ufeff{"version":1,"settings":{"speed":"fast","muteOffers":true},"places":["/a"],"later":7}',
  );
  rememberPlace('/b');
  expect(readPreferences()).toEqual({
    settings: { ...DEFAULT_SETTINGS, speed: 'fast', muteOffers: true },
    places: ['/b', '/a'],
    tips: true,
    tipsSeen: [],
    server,
  });
  expect(JSON.parse(readFileSync(file, 'utf8')).later).toBe(7);
});

test.each(['', 'null', '[1]', '{"settings":{"speed":"warp","autoEnd":"no","toString":true},"places":[7]}'])(
  '%j gives the defaults',
  (text) => {
    stored(text);
    expect(readPreferences()).toEqual({
      settings: DEFAULT_SETTINGS,
      places: [],
      tips: true,
      tipsSeen: [],
      server,
    });
  },
);
