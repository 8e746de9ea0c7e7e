import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { projectPath } from './harness/index.ts';

const DOCS = readdirSync(projectPath('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (path) => readFileSync(path, 'utf8').replace(/^```[^]*?^```/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(path)) return false;
  return !anchor || (proseOf(path).match(/(?<=^#+ ).*/gm) ?? []).map(anchorOf).includes(anchor);
}

test.each(['README.md', 'CONTRIBUTING.md', ...DOCS])('every link in %s leads somewhere', (name) => {
  const page = projectPath(name);
  const links = proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const readme = proseOf(projectPath('README.md'));
  expect(DOCS.filter((name) => !readme.includes(`](${name})`))).toEqual([]);
});
