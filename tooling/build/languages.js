// Compiles each language's file into dist/languages, from which the command loads the one that it needs.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { root } from '../scripts/run.js';

const { compileLanguages } = await tsImport('../../packages/languages/tools/index.ts', import.meta.url);
const languages = compileLanguages();

const folder = join(root, 'dist', 'languages');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const language of languages)
  writeFileSync(join(folder, `${language.locale}.json`), JSON.stringify(language));
