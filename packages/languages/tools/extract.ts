import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { messageOf, plural } from '@freehold/i18n/message';
import { parse as parseSvelte } from 'svelte/compiler';
import typescript from 'typescript-eslint';
import { catalogueOf, type Catalogue, type Entry } from './catalogue.ts';
import { boardEntries, lessonEntries } from './data.ts';
import { ROOT } from './files.ts';
import { nodesIn, type Node } from './syntax.ts';

/** The engine knows no catalogue, so the words of the chart's states are taken as they stand. */
const CHART = /^packages\/engine\/src\/chart\//;

/** Every message of the source and of the built-in data. */
export function extractMessages(): Catalogue {
  const listed = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '--', 'apps', 'packages'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const files = listed
    .split('\n')
    .filter((name) => /\/src\/.*(?<!\.test)\.(tsx?|svelte)$/.test(name) && existsSync(ROOT + name))
    .sort();
  return catalogueOf([...files.flatMap(entriesIn), ...boardEntries(), ...lessonEntries()]);
}

function entriesIn(file: string): Entry[] {
  const source = readFileSync(ROOT + file, 'utf8');
  if (!source.includes('@freehold/i18n') && !source.includes('import { t }') && !CHART.test(file)) return [];
  const tree = file.endsWith('.svelte')
    ? parseSvelte(source, { modern: true })
    : (typescript.parser as Node).parseForESLint(source, { filePath: file, range: true }).ast;
  const codeOf = (hole: Node): string =>
    source
      .slice(...(hole.range ?? [hole.start, hole.end]))
      .replace(/\s+/g, ' ')
      .slice(0, 60);

  const nodes = nodesIn(tree);
  const inHoles = new Set(nodes.flatMap((node) => templateOf(node, file)?.holes ?? []));
  if (nodes.some((node) => isCallOf(node, 'plural') && !inHoles.has(node)))
    throw new Error(`${file}: a plural must be written in its message. Anywhere else, use counted.`);

  return nodes.flatMap((node) => {
    const template = templateOf(node, file);
    if (!template) return [];
    const { texts, holes, sense } = template;
    const forms = holes.map((hole) => {
      const [, one, other] = isCallOf(hole, 'plural') || hole === node ? hole.arguments : [];
      if (one && !(one.value && other.value))
        throw new Error(`${file}: a plural's forms must be written out.`);
      return one && plural(0, one.value, other.value);
    });
    const notes = holes.flatMap((hole, place) => (forms[place] ? [] : `{${place}}: ${codeOf(hole)}`));
    return { english: messageOf(texts, forms).id, sense, files: [file], notes };
  });
}

function isCallOf(node: Node, name: string): boolean {
  return node.type === 'CallExpression' && node.callee.name === name;
}

/** The message that a node writes, if it writes one. */
function templateOf(node: Node, file: string): { texts: string[]; holes: Node[]; sense?: string } | null {
  if (node.type === 'TaggedTemplateExpression') {
    const hasSense = isCallOf(node.tag, 'meaning') || isCallOf(node.tag, 'sayMeaning');
    const sense = hasSense ? node.tag.arguments[0].value : undefined;
    if (!sense && !['t', 'say'].includes(node.tag.name)) return null;
    const texts = node.quasi.quasis.map((text: Node) => text.value.cooked);
    return { texts, holes: node.quasi.expressions, sense };
  }
  if (isCallOf(node, 'counted')) return { texts: ['', ''], holes: [node] };
  const isChart = CHART.test(file) && node.type === 'Property' && node.key.name === 'description';
  return isChart ? { texts: [node.value.value], holes: [], sense: 'chart words' } : null;
}
