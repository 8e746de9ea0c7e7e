import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeWith, openTerminal, projectPath, runCli } from '../harness/index.ts';

const page = readFileSync(projectPath('docs', 'terminal.md'), 'utf8');

test('the script in docs/terminal.md prints what the page says', async () => {
  const [, input, words, printed] = /\$ printf '(.*)' \| freehold (.*)\n([^`]*)```/.exec(page) ?? [];
  const { stdout } = await runCli(words.split(' '), { input: input.replaceAll('\\n', '\n') });
  let from = 0;
  for (const piece of printed.split('…'))
    expect((from = stdout.indexOf(piece, from)), piece).toBeGreaterThan(-1);
});

describeWith('tmux')('docs/terminal.md', () => {
  test('shows the screen as it is', async () => {
    const [, shown] = /```text\n([^`]*╯\n)/.exec(page) ?? [];
    const terminal = await openTerminal(['play', 'examples/opening.yaml']);
    expect(await terminal.waitFor('? help')).toContain(shown);
  });
});
