// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import mermaid from 'mermaid';
import { expect, test } from 'vitest';

test('Mermaid reads each diagram of the architecture page', async () => {
  const page = readFileSync(join(import.meta.dirname, '../../../docs/architecture.md'), 'utf8');
  const kinds = [];
  for (const [, source] of page.matchAll(/^```mermaid\n([^]*?)^```/gm))
    kinds.push((await mermaid.parse(source)).diagramType);
  expect(kinds).toEqual([expect.stringMatching(/^class/), 'sequence', 'sequence']);
});
