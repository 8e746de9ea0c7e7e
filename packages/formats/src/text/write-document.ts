const WIDTH = 100;

type Scalar = string | number | boolean | null;

function isScalar(value: unknown): value is Scalar {
  return typeof value !== 'object' || value === null;
}

function entriesOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, part]) => part !== undefined);
}

/** Text is left bare only where no reader of YAML could take it for anything else. */
function yamlScalar(value: Scalar, inBrackets: boolean): string {
  if (typeof value !== 'string') return String(value);
  const isWords = (inBrackets ? /^\p{L}[\p{L}\p{N} .'&/-]*$/u : /^\p{L}[\p{L}\p{N}\p{Sc} .,'&/+-]*$/u).test(
    value,
  );
  return isWords && !/^(null|true|false|yes|no|on|off|y|n)$/i.test(value) ? value : JSON.stringify(value);
}

/** A value on one line. */
function inline(value: unknown, spell: (scalar: Scalar) => string): string {
  if (isScalar(value)) return spell(value);
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, spell)).join(', ')}]`;
  return `{ ${entriesOf(value as object)
    .map(([key, part]) => `${spell(key)}: ${inline(part, spell)}`)
    .join(', ')} }`;
}

/** Short items, as many to a line as fit. */
function filled(items: readonly string[], indent: string): string {
  const lines = [''];
  for (const item of items) {
    if (lines[lines.length - 1] !== '' && lines[lines.length - 1].length + item.length > WIDTH)
      lines.push('');
    lines[lines.length - 1] += `${item}, `;
  }
  return lines
    .map((line) => indent + line.trimEnd())
    .join('\n')
    .slice(0, -1);
}

/** Whether a list holds only figures, words or rolls, and so reads well many to a line. */
function isTerse(value: unknown): value is unknown[] {
  return (
    Array.isArray(value) &&
    value.every((item) => isScalar(item) || (Array.isArray(item) && item.every(isScalar)))
  );
}

/** A value as JSON that people can read: what fits on a line is on one. */
export function writeJson(value: unknown, indent = ''): string {
  const line = inline(value, JSON.stringify);
  if (isScalar(value) || (indent !== '' && indent.length + line.length <= WIDTH)) return line;
  const deeper = `${indent}  `;
  if (isTerse(value))
    return `[\n${filled(
      value.map((item) => inline(item, JSON.stringify)),
      deeper,
    )}\n${indent}]`;
  const parts = Array.isArray(value)
    ? value.map((item) => writeJson(item, deeper))
    : entriesOf(value as object).map(([key, part]) => `${JSON.stringify(key)}: ${writeJson(part, deeper)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${parts.map((part) => deeper + part).join(',\n')}\n${indent}${close}`;
}

const bracketed = (value: unknown): string => inline(value, (scalar) => yamlScalar(scalar, true));

/** Keys and values as YAML, laid out as the docs lay out position files. */
export function writeYaml(value: object, indent = ''): string {
  return entriesOf(value)
    .map(([key, part]) => `${indent}${yamlScalar(key, false)}:${yamlPart(part, indent)}`)
    .join('\n');
}

function yamlPart(value: unknown, indent: string): string {
  if (isScalar(value)) return ` ${yamlScalar(value, false)}`;
  const deeper = `${indent}  `;
  if (isTerse(value)) {
    const line = bracketed(value);
    return line.length <= WIDTH ? ` ${line}` : ` [\n${filled(value.map(bracketed), deeper)}\n${deeper}]`;
  }
  if (!Array.isArray(value)) return `\n${writeYaml(value as object, deeper)}`;
  return value.map((item) => `\n${deeper}- ${yamlItem(item, `${deeper}  `)}`).join('');
}

function yamlItem(item: unknown, indent: string): string {
  if (isScalar(item)) return yamlScalar(item, false);
  const line = bracketed(item);
  const fitsInBraces = entriesOf(item as object).length > 1 && line.length <= WIDTH;
  return fitsInBraces ? line : writeYaml(item as object, indent).trimStart();
}
