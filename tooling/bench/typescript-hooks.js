// Lets Node import TypeScript with its code otherwise untouched. tsx will not do for timing: it wraps every
// closure in a call that names it, which the product's bundles do not.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { transform } from 'esbuild';

const LOADERS = { '.ts': 'ts', '.tsx': 'tsx', '.json': 'json' };

/** Node's hook for loading a module. */
export async function load(address, context, loadAsUsual) {
  const url = new URL(address);
  const loader = url.protocol === 'file:' && LOADERS[extname(url.pathname)];
  if (!loader) return loadAsUsual(address, context);
  const settings = { loader, format: 'esm', target: 'node20', jsx: 'automatic', sourcefile: address };
  const { code } = await transform(await readFile(url, 'utf8'), settings);
  return { format: 'module', source: code, shortCircuit: true };
}
