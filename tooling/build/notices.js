import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn, root } from '../scripts/run.js';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licences of the libraries in an esbuild bundle, which must travel with their code. */
export function noticesOf(metafile) {
  const folders = new Set(
    Object.keys(metafile.inputs).flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []),
  );
  return [...folders]
    .map((folder) => noticeOf(join(root, folder)))
    .sort()
    .join('\n\n');
}

function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
}
