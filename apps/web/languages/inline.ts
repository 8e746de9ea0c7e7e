import { ENGLISH, SOURCES, type Language } from '@freehold/i18n';
import { inSense, messageOf, plural, type Plural } from '@freehold/i18n/message';
import { nodesIn, type Node } from '@freehold/languages';
import MagicString from 'magic-string';
import { parseAst } from 'vite';

/** A minifier may write any string as a template. */
function stringOf(node: Node): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  return node?.type === 'TemplateLiteral' && node.expressions.length === 0
    ? node.quasis[0].value.cooked
    : undefined;
}

/** The English forms of a call like `plural(count, '# house', '# houses')`, whatever the bundler has named it. */
function formsOf(node: Node): Plural | undefined {
  if (node.type !== 'CallExpression' || node.arguments.length !== 3) return undefined;
  const [, one, other] = node.arguments.map(stringOf);
  return one && other ? plural(0, one, other) : undefined;
}

/** One change to built code, which needs a language to be made. */
type Edit = (code: MagicString, language: Language) => void;

/** Which holes may be plurals, the likeliest first. Once minified, a call of `counted` in a hole looks like one of `plural`. */
function readingsOf(holes: readonly Node[]): (Plural | undefined)[][] {
  if (holes.length === 0) return [[]];
  const choices = [...new Set([formsOf(holes[0]), undefined])];
  return choices.flatMap((first) => readingsOf(holes.slice(1)).map((rest) => [first, ...rest]));
}

function editOfTemplate({ tag, quasi }: Node): Edit {
  const holes: Node[] = quasi.expressions;
  const texts = quasi.quasis.map(({ value }: Node) => value.cooked ?? '');
  const sense = stringOf(tag.arguments?.[0]);
  const readings = readingsOf(holes).map((forms) => ({
    forms,
    key: inSense(messageOf(texts, forms).id, sense),
  }));
  return (code, language) => {
    const { messages } = language;
    const { forms, key } = readings.find((one) => Object.hasOwn(messages, one.key)) ?? {};
    if (!forms || !key) return;
    for (const [place, hole] of holes.entries())
      if (formsOf(hole) && !forms[place]) editOfCounted(hole)(code, language);
    // Only what lies between the holes is rewritten, since a hole can hold another message. A plural leaves its count.
    const kept = holes.map((hole, place) => (forms[place] ? hole.arguments[0] : hole));
    const starts = [quasi.start, ...kept.map(({ end }) => end)];
    const ends = [...kept.map(({ start }) => start), quasi.end];
    starts.forEach((start, place) => {
      const before = place === 0 ? `(${JSON.stringify(messages[key])}` : closingOf(kept[place - 1]);
      code.overwrite(start, ends[place], before + (place < kept.length ? `,${openingOf(kept[place])}` : ')'));
    });
  };
}

/** Between `${` and `}`, a comma does not end an expression. Among arguments it does. */
const openingOf = ({ type }: Node): string => (type === 'SequenceExpression' ? '(' : '');
const closingOf = ({ type }: Node): string => (type === 'SequenceExpression' ? ')' : '');

function editOfCounted(node: Node): Edit {
  const { id } = messageOf(['', ''], [formsOf(node)]);
  const [, one, other] = node.arguments;
  return (code, { messages }) => {
    if (Object.hasOwn(messages, id)) code.overwrite(one.start, other.end, JSON.stringify(messages[id]));
  };
}

/** The name of a source of data gives way to its table, and the locale of English to the language's. */
function editOfString(node: Node): Edit | null {
  const text = stringOf(node);
  const source = SOURCES.find((one) => one === text);
  if (!source && text !== ENGLISH.locale) return null;
  return (code, { locale, tables }) =>
    code.overwrite(node.start, node.end, JSON.stringify(source ? (tables[source] ?? {}) : locale));
}

/** Reads a built script, and gives the function that writes it in a language. A message that the language lacks stays. */
export function inliner(script: string): (language: Language) => string {
  const nodes = nodesIn(parseAst(script));
  const templates = nodes.filter(({ type }) => type === 'TaggedTemplateExpression');
  const inTemplates = new Set(
    templates.flatMap(({ quasi }) => [quasi, ...quasi.expressions.filter(formsOf)]),
  );
  const edits = nodes.flatMap((node) => {
    if (inTemplates.has(node)) return [];
    if (node.type === 'TaggedTemplateExpression') return editOfTemplate(node);
    return formsOf(node) ? editOfCounted(node) : (editOfString(node) ?? []);
  });
  return (language) => {
    const code = new MagicString(script);
    for (const edit of edits) edit(code, language);
    return code.toString().replaceAll('<html lang=\\"en\\"', `<html lang=\\"${language.locale}\\"`);
  };
}
