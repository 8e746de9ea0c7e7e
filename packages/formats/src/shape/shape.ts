import { problemOf, type Path, type Problem } from '../problem.ts';

/** A JSON Schema, or a part of one. */
export type JsonSchema = Readonly<Record<string, unknown>>;

/**
 * One definition of a kind of value, from which come both its reader and its JSON Schema. A reader takes the value
 * as people write it (`"$1,500"`, `yes`, a key in another case) and gives it in its one true form, or rejects it.
 */
export interface Shape<Value> {
  readonly schema: JsonSchema;
  /** As a key's value, it may be left out or left empty. */
  readonly optional?: boolean;
  /** `key` is what the value is called in messages. */
  read(value: unknown, key: Path[number]): Value;
  /** The keys or list places of a value, each of which can be read by itself. */
  partsOf?(value: unknown): readonly Part[];
}

/** One key or list place of a value. */
type Part = readonly [step: Path[number], shape: Shape<unknown>, value: unknown];

/** Everything that is wrong with a value, where reading it stops at the first. */
export function problemsIn(shape: Shape<unknown>, value: unknown, key: Path[number]): Problem[] {
  const first = problemOf(() => shape.read(value, key));
  if (!first) return [];
  const inParts = (shape.partsOf?.(value) ?? []).flatMap(([step, part, held]) =>
    problemsIn(part, held, typeof step === 'number' ? key : step).map((problem) => ({
      ...problem,
      path: [step, ...(problem.path ?? [])],
    })),
  );
  return inParts.length > 0 ? inParts : [first];
}

/** What a shape reads as. */
export type ValueOf<Of> = Of extends Shape<infer Value> ? Value : never;

/** Whether a value was left out or left empty. */
export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** Whether a value is made of keys and values. */
export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A shape with the line that editors show for it. */
export function described<Value>(description: string, shape: Shape<Value>): Shape<Value> {
  return { ...shape, schema: { description, ...shape.schema } };
}

/** A key that may be left out. */
export function optional<Value>(shape: Shape<Value>, description?: string): Shape<Value | undefined> {
  return { ...(description ? described(description, shape) : shape), optional: true };
}

/** A value that may be `null`. */
export function nullable<Value>(shape: Shape<Value>): Shape<Value | null> {
  return {
    schema: { anyOf: [shape.schema, { type: 'null' }] },
    read: (value, key) => (value === null || value === '' ? null : shape.read(value, key)),
  };
}

/** A value that is written either as one word or figure, or in full with keys. */
export function shortOrFull<Short, Full>(short: Shape<Short>, full: Shape<Full>): Shape<Short | Full> {
  return {
    schema: { anyOf: [short.schema, full.schema] },
    read: (value, key) => (isMap(value) ? full : short).read(value, key),
  };
}

/** A shape whose value is then checked further, or made into another. */
export function refined<Value, Result>(shape: Shape<Value>, refine: (value: Value) => Result): Shape<Result> {
  return { ...shape, read: (value, key) => refine(shape.read(value, key)) };
}

/** A shape that tells editors more than it checks, such as which words to complete. */
export function hinted<Value>(shape: Shape<Value>, hints: JsonSchema): Shape<Value> {
  return { ...shape, schema: { ...shape.schema, ...hints } };
}
