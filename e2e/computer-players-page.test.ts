import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectPath } from './harness/index.ts';

test('the player in the manual is the example, which the installed package is tested with', () => {
  const [manual, example] = ['docs/computer-players.md', 'examples/own-player.js'].map((path) =>
    readFileSync(projectPath(path), 'utf8'),
  );
  expect(manual).toContain(`\`\`\`js\n${example}\`\`\``);
});
