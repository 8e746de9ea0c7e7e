import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';
import { projectPath } from './harness/index.ts';

const read = (...path) => readFileSync(projectPath(...path), 'utf8');
const manifestIn = (...path) => JSON.parse(read(...path, 'package.json'));

test.each([
  ['dist', ['yoga-layout', 'ink', 'kysely']],
  [
    'dist/web',
    [
      '@fontsource-variable/figtree',
      '@fontsource-variable/fraunces',
      '@sveltejs/adapter-node',
      'sirv',
      'cookie',
    ],
  ],
  ['dist/web/client', ['svelte']],
  ['dist-static', ['svelte', '@fontsource-variable/figtree', '@fontsource-variable/fraunces']],
])('%s holds the text of a licence for each library in it', (folder, some) => {
  const notices = read(folder, 'third-party-licenses.md')
    .split(/^## (?=[@a-z])/m)
    .slice(1);
  expect(notices.flatMap((notice) => notice.split('\n')[0].split(/,? /))).toEqual(
    expect.arrayContaining(some),
  );
  expect(notices.filter((notice) => !/permission/i.test(notice))).toEqual([]);
});

test.each(['.', 'apps/web'])('every Node that the package admits suits the tools of %s', (folder) => {
  const unsuited = Object.keys(manifestIn(folder).devDependencies).filter(
    (name) =>
      !semver.subset(
        manifestIn().engines.node,
        manifestIn(folder, 'node_modules', name).engines?.node ?? '*',
      ),
  );
  expect(unsuited).toEqual([]);
});
