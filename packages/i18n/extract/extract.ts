import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { formatter } from '@lingui/format-po';
import { parse as parseSvelte } from 'svelte/compiler';
import typescript from 'typescript-eslint';
import { parse as parseYaml } from 'yaml';
import { messageOf, plural } from '../src/message.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The English catalogue, which a translation starts from. */
export const CATALOGUE_FILE = fileURLToPath(new URL('../locales/en.po', import.meta.url));

/** Reads and writes catalogues as gettext's PO files. */
export const PO = formatter({ explicitIdAsDefault: true, lineNumbers: false });

type Catalogue = Awaited<ReturnType<typeof PO.parse>>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the trees of two parsers, read by a few of their fields
type Node = any;

/** The engine knows no catalogue, so the words of the chart's states are taken as they stand. */
const DATA_FILES = /^packages\/engine\/src\/chart\//;

/** So are the words of the built-in lessons. */
const LESSONS = 'examples/lessons';

function* nodesIn(tree: Node): Generator<Node> {
  if (typeof tree !== 'object' || tree === null) return;
  yield tree;
  for (const [key, child] of Object.entries(tree)) if (key !== 'metadata') yield* nodesIn(child);
}

function isCallOf(node: Node, name: string): boolean {
  return node.type === 'CallExpression' && node.callee.name === name;
}

/** The texts and holes of the message that a node writes, if it writes one. */
function templateOf(node: Node, file: string): [string[], Node[]] | null {
  if (node.type === 'TaggedTemplateExpression' && ['t', 'say'].includes(node.tag.name))
    return [node.quasi.quasis.map((text: Node) => text.value.cooked), node.quasi.expressions];
  if (isCallOf(node, 'counted')) return [['', ''], [node]];
  const isData =
    DATA_FILES.test(file) && node.type === 'Property' && ['title', 'description'].includes(node.key.name);
  return isData ? [[node.value.value], []] : null;
}

/** Every message of the source, with the files that use it and the code that fills its holes. */
export function extractMessages(): Catalogue {
  const listed = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '--', 'apps', 'packages'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const catalogue: Catalogue = {};
  for (const file of listed
    .split('\n')
    .filter((name) => /\/src\/.*(?<!\.test)\.(tsx?|svelte)$/.test(name) && existsSync(ROOT + name))
    .sort()) {
    const source = readFileSync(ROOT + file, 'utf8');
    if (!source.includes('@freehold/i18n') && !DATA_FILES.test(file)) continue;
    const tree = file.endsWith('.svelte')
      ? parseSvelte(source, { modern: true })
      : (typescript.parser as Node).parseForESLint(source, { filePath: file, range: true }).ast;

    for (const node of nodesIn(tree)) {
      const [texts, holes] = templateOf(node, file) ?? [];
      if (!texts || !holes) continue;
      const forms = holes.map((hole) => {
        const [, one, other] = isCallOf(hole, 'plural') || hole === node ? hole.arguments : [];
        if (one && !(one.value && other.value))
          throw new Error(`${file}: a plural's forms must be written out.`);
        return one && plural(0, one.value, other.value);
      });
      const { id } = messageOf(texts, forms);
      const codeOf = (hole: Node): string =>
        source.slice(...(hole.range ?? [hole.start, hole.end])).slice(0, 60);
      const placeholders = Object.fromEntries(
        holes.flatMap((hole, place) => (forms[place] ? [] : [[place, [codeOf(hole)]]])),
      );
      const { origin } = (catalogue[id] ??= { translation: id, origin: [], placeholders });
      if (!origin?.some(([name]) => name === file)) origin?.push([file]);
    }
  }
  for (const name of readdirSync(ROOT + LESSONS).sort()) {
    const file = `${LESSONS}/${name}`;
    const { title, intro, task, hint, advice, evidence } = parseYaml(
      readFileSync(ROOT + file, 'utf8'),
    ).lesson;
    for (const text of [title, intro, task, hint, advice, ...evidence.map(({ label }: Node) => label)]) {
      const { id } = messageOf([text], []);
      catalogue[id] ??= { translation: id, origin: [[file]], placeholders: {} };
    }
  }
  return catalogue;
}
