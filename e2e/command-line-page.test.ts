import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectPath, runCli, scratchFolder } from './harness/index.ts';

const pageNamed = (name) => readFileSync(projectPath('docs', name), 'utf8');
const env = { LC_ALL: 'C.UTF-8', TERM: 'xterm' };

/** An ellipsis stands for any text. */
function patternOf(printed) {
  const parts = printed.split('…').map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's');
}

test.each(['command-line.md', 'simulation.md', 'review.md'])(
  'each example in docs/%s prints what the page says',
  async (name) => {
    const cwd = scratchFolder();
    cpSync(projectPath('examples'), join(cwd, 'examples'), { recursive: true });
    const examples = [...pageNamed(name).matchAll(/^\$ freehold (.*)\n((?:(?!\$ |```).*\n)*)/gm)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, words, printed] of examples)
      expect((await runCli(words.split(' '), { cwd, env })).stdout).toMatch(patternOf(printed));
  },
);

test('docs/command-line.md lists every command', async () => {
  const page = pageNamed('command-line.md');
  const { stdout } = await runCli(['--help']);
  const names = stdout.slice(stdout.indexOf('Commands:')).match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names.filter((name) => !new RegExp(`^\\| \`${name}\\b`, 'm').test(page))).toEqual([]);
});
