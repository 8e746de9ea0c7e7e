import { formatNumber, t } from '@freehold/i18n';
import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, ParsedNode, Scalar } from 'yaml';
import { LIMITS } from '../limits.ts';
import { reject, type Path } from '../problem.ts';
import { fold } from './fold.ts';
import { tidyJson } from './loose-json.ts';
import { explain } from './syntax-error.ts';
import { quoted } from './wording.ts';

/** A YAML or JSON file as plain values. Every scalar is still text, or `null`: only its key says what it means. */
export interface Document {
  readonly value: unknown;
  /** The line of a value, or of the nearest thing around it that the file spells out. */
  lineOf(path: Path): number;
}

type Pair = { readonly key: ParsedNode; readonly value: ParsedNode | null };
type LineAt = (offset: number) => number;

const TOO_DEEP = t`Lists and keys may be nested ${LIMITS.nesting} deep at most.`;

/** Parses YAML, and so JSON, within the limits on nesting and aliases. */
export function parseYaml(source: string): Document {
  const text = tidy(source);
  assertTokens(text);
  const lines = new LineCounter();
  const lineAt: LineAt = (offset) => lines.linePos(Math.min(offset, text.trimEnd().length)).line;
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true });
  const [document, ...others] = composer.compose(tokensOf(text, lines), true, text.length);
  const broken = [document, ...others].find(({ errors }) => errors.length > 0);
  if (broken) {
    const { cause, offset } = explain(broken, broken.errors[0]);
    reject('bad-syntax', t`This is not valid YAML or JSON: ${cause}`, { line: lineAt(offset) });
  }
  const second = others.find(({ contents }) => !isScalar(contents) || contents.value !== '');
  if (second) {
    reject('bad-syntax', t`A second document starts here. Keep one to a file.`, {
      line: lineAt(second.range[0]),
    });
  }
  const root = document.contents;
  return { value: toValue(root, lineAt), lineOf: (path) => lineAt(offsetOf(root, path)) };
}

/** Word processors and web pages leave no-break spaces, and JSON may have comments that YAML does not know. */
function tidy(source: string): string {
  const text = source.replace(/[\u00a0\u202f]/g, ' ');
  return /^\s*(\{|\/[/*])/.test(text) ? tidyJson(text) : withoutTabs(text);
}

/** YAML forbids indenting with tabs. They are clear enough, unless other lines are indented with spaces. */
function withoutTabs(text: string): string {
  return /^ +\S/m.test(text) ? text : text.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

/** Splitting a file up is quick and keeps nothing, so one with too much in it is refused before it is parsed. */
function assertTokens(text: string): void {
  if (text.length <= LIMITS.tokens) return;
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    // Spaces, line feeds and the lexer's own markers all sort before `!`.
    if (lexeme < '!' || ++tokens <= LIMITS.tokens) continue;
    const most = formatNumber(LIMITS.tokens);
    reject(
      'past-limit',
      t`A position or board file may hold ${most} keys, values and punctuation marks at most.`,
    );
  }
}

/** Nesting is checked while the text is still being split up, before anything recurses into it. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // Only the first error is told, and each further one is costly to make.
      if (token.type === 'error') return;
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length <= LIMITS.nesting + 2) continue;
    const message = /^\t/m.test(text) ? `${TOO_DEEP} ${t`Indent with spaces, not tabs.`}` : TOO_DEEP;
    reject('past-limit', message, { line: lines.lineStarts.length });
  }
  yield* parser.end();
}

function toValue(root: ParsedNode | null, lineAt: LineAt): unknown {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let size = 0;
  let aliases = 0;
  let aliased = 0;

  function convert(node: ParsedNode | null): unknown {
    if (!node) return null;
    if (isAlias(node)) return follow(node.source, lineAt(node.range[0]));
    const before = size++;
    let value: unknown;
    if (isMap(node)) value = convertMap(node.items);
    else value = isSeq(node) ? node.items.map((item) => convert(item as ParsedNode)) : scalarValue(node);
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  function convertMap(pairs: readonly Pair[]): unknown {
    const map: Record<string, unknown> = Object.create(null);
    const merged: unknown[] = [];
    let last = '';
    for (const [place, pair] of pairs.entries()) {
      if (groupsThousands(pairs[place - 1], pair)) {
        map[last] += `,${String(pair.key)}`;
        continue;
      }
      const where = (): { line: number } => ({ line: lineAt(pair.key.range[0]) });
      const key = isScalar(pair.key) ? String(pair.key.value) : convert(pair.key);
      if (typeof key !== 'string') reject('bad-syntax', t`A key must be plain text.`, where());
      if (key in map) reject('repeated-key', t`The key ${quoted(key)} is given twice.`, where());
      if (key === '<<') merged.push(convert(pair.value));
      else map[key] = convert(pair.value);
      last = key;
    }
    return merged.length === 0 ? map : Object.assign(Object.create(null), ...merged.flat().reverse(), map);
  }

  function follow(name: string, line: number): unknown {
    const anchor = anchors.get(name);
    if (!anchor)
      reject('bad-syntax', t`Put ${quoted(`*${name}`)} in quotes, or its anchor before it.`, { line });
    size += anchor.size;
    aliased += anchor.size;
    if (++aliases > LIMITS.aliases || aliased > LIMITS.aliasedValues) {
      const [most, values] = [LIMITS.aliases, LIMITS.aliasedValues].map((limit) => formatNumber(limit));
      reject('past-limit', t`A file may hold at most ${most} aliases, standing for ${values} values.`, {
        line,
      });
    }
    return anchor.value;
  }

  return convert(root);
}

/** To YAML, `{ cash: $1,500 }` is `cash: $1` and then a key `500`. No key of ours is three digits with no value. */
function groupsThousands(before: Pair | undefined, { key, value }: Pair): boolean {
  if (!before || value || !isScalar(key) || !/^\d{3}( ?[^\s\d]{1,4})?$/.test(String(key))) return false;
  const start = before.value ?? before.key;
  return (
    isScalar(start) && /^([^\s\d]{1,4} ?)?\d{1,3}$/.test(String(start)) && key.range[0] === start.range[1] + 1
  );
}

function scalarValue({ value, type, comment }: Scalar): string | null {
  const text = String(value ?? '');
  if (type !== 'PLAIN') return text;
  // To YAML, the value in `color: #d9529c` is a comment.
  if (text === '' && comment && /^([\da-f]{3}){1,2}\s*$/i.test(comment)) return `#${comment.trim()}`;
  return text === '' || text === '~' || text === 'null' ? null : text;
}

function offsetOf(root: ParsedNode | null, path: Path): number {
  let node: unknown = root;
  let offset = root?.range[0] ?? 0;
  for (const step of path) {
    if (isSeq<ParsedNode>(node) && typeof step === 'number' && node.items[step]) {
      offset = node.items[step].range[0];
      node = node.items[step];
    } else if (isMap<ParsedNode, ParsedNode>(node) && typeof step === 'string') {
      const pair =
        node.items.find(({ key }) => String(key) === step) ??
        node.items.find(({ key }) => fold(String(key)) === fold(step));
      if (!pair) break;
      offset = pair.key.range[0];
      node = pair.value;
    } else if (step !== 0) break;
  }
  return offset;
}
