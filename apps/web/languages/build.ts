// Adds the other languages to a build of the web app: to the static site's with `--static`, or else to the served one.
import { readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { compileLanguages } from '@freehold/languages';
import { withScriptsRehashed } from '../static-site/relative.js';
import { copiesOf } from './copies.ts';
import { choosingPage } from './static-page.ts';

const isStatic = process.argv.includes('--static');
const folder = join('..', '..', isStatic ? 'dist-static' : join('dist', 'web'));

async function write([path, text]: [string, string]): Promise<void> {
  await writeFile(path, text);
  if (!path.includes(`${sep}client${sep}`)) return;
  await writeFile(`${path}.gz`, await promisify(gzip)(text, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(text));
}

const copies = copiesOf(folder, compileLanguages());
await Promise.all(copies.flatMap(({ scripts }) => [...scripts].map(write)));

if (isStatic) {
  const page = join(folder, 'index.html');
  const html = readFileSync(page, 'utf8');
  writeFileSync(page, withScriptsRehashed(html, choosingPage(html, copies)));
}
