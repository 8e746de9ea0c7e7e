import { formatNumber, t } from '@freehold/i18n';
import { inside, reject, rejectInside, type Path } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { findChoice, readChoice, suggestionFor } from '../text/nearest.ts';
import { anyOf, quoted } from '../text/wording.ts';
import { rejectKind } from './scalars.ts';
import { isEmpty, isMap, type Shape, type ValueOf } from './shape.ts';

/** The shape of each key's value. */
export type Fields = Readonly<Record<string, Shape<unknown>>>;

type OptionalKeys<Of extends Fields> = {
  [Key in keyof Of]: undefined extends ValueOf<Of[Key]> ? Key : never;
}[keyof Of];

/** What some fields read as. */
export type ValuesOf<Of extends Fields> = {
  [Key in Exclude<keyof Of, OptionalKeys<Of>>]: ValueOf<Of[Key]>;
} & {
  [Key in OptionalKeys<Of>]?: Exclude<ValueOf<Of[Key]>, undefined>;
};

/** A list. One item alone needs no brackets. */
export function list<Item>(item: Shape<Item>, longest: number): Shape<Item[]> {
  return {
    schema: { type: 'array', items: item.schema, maxItems: longest },
    read(value, key) {
      if (isEmpty(value)) rejectKind(key, t`a list`, value);
      const items: unknown[] = Array.isArray(value) ? value : [value];
      if (items.length > longest) {
        const message = t`${quoted(String(key))} may list ${formatNumber(longest)} at most.`;
        reject('past-limit', message, { path: [longest] });
      }
      return items.map((each, place) => readPart(item, each, key, place));
    },
    partsOf: (value) => (Array.isArray(value) ? value.map((each, place) => [place, item, each]) : []),
  };
}

/** The same as `inside`, without its closure: every value of a record passes through here. */
function readPart<Value>(shape: Shape<Value>, value: unknown, key: Path[number], step: Path[number]): Value {
  try {
    return shape.read(value, key);
  } catch (thrown) {
    return rejectInside([step], thrown);
  }
}

/** Keys and values. `synonyms` are words that people try in place of a key, which the message then points to. */
export function object<Of extends Fields>(
  fields: Of,
  synonyms: Readonly<Record<string, keyof Of & string>> = {},
): Shape<ValuesOf<Of>> {
  const keys = Object.keys(fields);
  const shapes = Object.values(fields);
  const known = new Set(keys);
  const required = keys.filter((key) => !fields[key].optional);
  const properties = Object.fromEntries(keys.map((key) => [key, fields[key].schema]));
  return {
    schema: {
      type: 'object',
      properties,
      ...(required.length > 0 && { required }),
      additionalProperties: false,
    },
    read(value, name) {
      if (!isMap(value)) return rejectKind(name, t`keys and values, such as ${keys[0]}: …`, value);
      const given = hasOnly(value, known) ? value : withKnownKeys(value, keys, synonyms);
      const result: Record<string, unknown> = {};
      for (let place = 0; place < keys.length; place++) {
        const key = keys[place];
        const part = given[key];
        if (shapes[place].optional && isEmpty(part)) continue;
        if (part === undefined) reject('missing-key', t`The key ${quoted(key)} is missing.`);
        result[key] = readPart(shapes[place], part, key, key);
      }
      return result as ValuesOf<Of>;
    },
    partsOf: (value) =>
      keys
        .map((key) => [key, fields[key], peek(value, key)] as const)
        .filter(([, shape, part]) => isMap(value) && !(shape.optional && isEmpty(part))),
  };
}

function hasOnly(value: object, known: ReadonlySet<string>): boolean {
  for (const key in value) if (!known.has(key)) return false;
  return true;
}

function withKnownKeys(
  value: Record<string, unknown>,
  keys: readonly string[],
  synonyms: Readonly<Record<string, string>>,
): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const [typed, part] of Object.entries(value)) {
    const where = { path: [typed] };
    const key = findChoice(typed, keys);
    if (key === undefined) {
      reject(
        'unknown-key',
        t`The key ${quoted(typed)} is unknown. ${adviceOn(typed, keys, synonyms)}`,
        where,
      );
    }
    if (key in given) reject('repeated-key', t`The key ${quoted(key)} is given twice.`, where);
    given[key] = part;
  }
  return given;
}

function adviceOn(
  typed: string,
  keys: readonly string[],
  synonyms: Readonly<Record<string, string>>,
): string {
  if (/^\d{3}$/.test(typed)) return t`Between braces, an amount with a comma needs quotes: "$1,500".`;
  if (typed.includes(':')) return t`Put a space after the colon.`;
  const synonym = Object.keys(synonyms).find((word) => fold(word) === fold(typed));
  if (synonym) return t`Did you mean ${synonyms[synonym]}?`;
  return suggestionFor(
    typed,
    keys.filter((key) => !key.startsWith('$')),
  );
}

/** The value of a key in any letter case, for telling what kind of thing a value is before reading it. */
export function peek(value: unknown, key: string): unknown {
  if (!isMap(value)) return undefined;
  return value[key] ?? value[findChoice(key, Object.keys(value)) ?? key];
}

type VariantOf<Tag extends string, Of extends Record<string, Fields>> = {
  [Name in keyof Of]: Record<Tag, Name> & ValuesOf<Of[Name]>;
}[keyof Of];

/** Keys and values, of which one, the `tag`, says what the others are. */
export function variants<Tag extends string, Of extends Record<string, Fields>>(
  tag: Tag,
  noun: string,
  kinds: Of,
): Shape<VariantOf<Tag, Of>> {
  const names = Object.keys(kinds);
  const tagged = (name: string): Shape<unknown> =>
    object({ [tag]: { schema: { const: name }, read: () => name }, ...kinds[name] });
  const shapes = new Map<unknown, Shape<unknown>>(names.map((name) => [name, tagged(name)]));
  const shapeCalled = (name: unknown): Shape<unknown> => {
    if (typeof name !== 'string') {
      reject('missing-key', t`The key ${quoted(tag)} must name the ${noun}: ${anyOf(names)}.`);
    }
    return shapes.get(inside([tag], () => readChoice(name, names, noun))) as Shape<unknown>;
  };
  return {
    schema: { anyOf: [...shapes.values()].map(({ schema }) => schema) },
    read(value, key) {
      if (!isMap(value)) return rejectKind(key, t`keys and values, such as ${tag}: ${names[0]}`, value);
      const shape = shapes.get(value[tag]) ?? shapeCalled(peek(value, tag));
      return shape.read(value, key) as VariantOf<Tag, Of>;
    },
    partsOf: (value) => shapes.get(peek(value, tag))?.partsOf?.(value) ?? [],
  };
}
