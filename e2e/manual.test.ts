import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EXAMPLES } from '@freehold/formats';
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

const anchorsIn = (path) => (proseOf(path).match(/(?<=^#+ ).*/gm) ?? []).map(anchorOf);
const SECTIONS = DOCS.flatMap((name) => anchorsIn(projectPath(name)));

/** A link whose words are the heading of some section must lead to a page of that name, or with that section. */
function leadsRight(page, words, link) {
  const [file, anchor] = link.split('#');
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(path)) return false;
  const isOtherPage = path.endsWith('.md') && !path.endsWith(`${anchorOf(words)}.md`);
  const named = isOtherPage ? SECTIONS.find((section) => section === anchorOf(words)) : undefined;
  return !(anchor ?? named) || anchorsIn(path).includes(anchor ?? named);
}

test.each(['README.md', 'CONTRIBUTING.md', ...DOCS])('every link in %s leads where it says', (name) => {
  const page = projectPath(name);
  const links = [...proseOf(page).matchAll(/\[([^\]]*)\]\((?!https?:)([^)]+)/g)];
  expect(links.filter(([, words, link]) => !leadsRight(page, words, link)).map(([link]) => link)).toEqual([]);
});

test('a link to a missing section, or to the wrong page for its words, is caught', () => {
  const page = projectPath('docs', 'review.md');
  const links = ['command-line.md#the-notation', 'command-line.md#notation', 'files.md'];
  expect(links.map((link) => leadsRight(page, 'the notation', link))).toEqual([true, false, false]);
});

test('the manual names every example position as a game to try', () => {
  const page = proseOf(projectPath('docs', 'files.md'));
  const positions = EXAMPLES.filter(({ kind }) => kind === 'position');
  expect(positions.filter(({ file }) => !page.includes(`(../examples/${file})`))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const readme = proseOf(projectPath('README.md'));
  expect(DOCS.filter((name) => !readme.includes(`](${name})`))).toEqual([]);
});

test('the README and the manual hold no more than 20,000 words', () => {
  const pages = ['README.md', ...DOCS].map((name) => readFileSync(projectPath(name), 'utf8'));
  expect(pages.join('\n').match(/\S+/g).length).toBeLessThanOrEqual(20_000);
});
