import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { projectPath, scratchFolder } from './harness/index.ts';

const manual = readFileSync(projectPath('docs/extending.md'), 'utf8');

const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, body]) => body);

/** The files that a section's diffs change, each with its new text. */
function changedFiles(section) {
  const files = new Map();
  for (const hunk of blocks(section, 'diff').join('').split(/^--- /m).slice(1)) {
    const [name, ...lines] = hunk.trimEnd().split('\n');
    const without = (mark) => lines.flatMap((line) => (line[0] === mark ? [] : [line.slice(1)])).join('\n');
    const path = projectPath(name);
    const parts = (files.get(path) ?? readFileSync(path, 'utf8')).split(without('+'));
    expect(parts, `the place to change in ${name}`).toHaveLength(2);
    files.set(path, parts.join(without('-')));
  }
  return files;
}

/** The packages, as they would be with those files. */
async function packagesWith(files) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { foldRecord, verifyRecord } from '@freehold/engine';
        export { formatRecord, parseRecord, readGame } from '@freehold/formats';
        export { textOf } from '@freehold/i18n';
        export { describeFacts } from '@freehold/narration';`,
      resolveDir: projectPath('e2e'),
    },
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [
      {
        name: 'changed-files',
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
            files.has(path) ? { contents: files.get(path), loader: 'ts' } : undefined,
          ),
      },
    ],
  });
  const bundle = join(scratchFolder(), 'packages.mjs');
  writeFileSync(bundle, outputFiles[0].contents);
  return import(pathToFileURL(bundle).href);
}

test.each(['A house rule', 'A kind of square'])('the worked example "%s" works as told', async (title) => {
  const section = manual.split(/^## /m).find((text) => text.startsWith(title));
  const [position, board] = blocks(section, 'yaml').reverse();
  const freehold = await packagesWith(changedFiles(section));

  const opened = await freehold.readGame(position, 'game.yaml', { seed: 1, readBoard: () => board });
  expect(opened).toMatchObject({ ok: true });
  const { record } = freehold.parseRecord(freehold.formatRecord(opened.value.record)).value;
  const state = freehold.foldRecord(record);
  const told = freehold
    .describeFacts(state, record.entries[0].facts)
    .map(({ phrase }) => freehold.textOf(phrase));

  expect(told).toContain(/^> (.*)$/m.exec(section)[1]);
  expect(freehold.verifyRecord(record)).toBeNull();
});
