import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn, root } from '../scripts/run.js';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const HOLDERS = { 'yoga-layout': 'Meta Platforms, Inc. and affiliates.' };

/** The licences of the libraries that some bundled files come from, which must travel with their code. */
export function noticesOf(files) {
  const folders = new Set(files.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  return [...new Set([...folders].map(noticeOf))].sort().join('\n\n');
}

/** The MIT licence, for a library that says whose it is but is published without the text. */
export function mitLicenseOf(holder) {
  return readFileSync(join(root, 'LICENSE'), 'utf8')
    .replace(/^Copyright .*/m, `Copyright (c) ${holder}`)
    .trim();
}

function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file && !HOLDERS[name])
    throw new Error(`${name} has no licence file. Find its terms, and add it here.`);
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : mitLicenseOf(HOLDERS[name]);
  return `## ${name} ${version} (${license})\n\n${text}`;
}
