import type { chanceFrom } from '@freehold/engine/testing';

/** Seeded choices. */
export type Chance = ReturnType<typeof chanceFrom>;

/** Words and marks that mean something to YAML, to JSON, to JavaScript or to the notation. */
const TOKENS = [
  ...'{}[]:,"\'#&*!|>-+$£%?@\\\t\n \0\u202e\ud83d🎩é',
  ...'__proto__|constructor|null|true|<<|&a |*a|!!binary |---\n|//|/*|[]|{}'.split('|'),
  ...'give get card bank pot none note unlimited movement simple jail street'.split(' '),
];
const NUMBERS = ['0', '1', '2', '3', '5', '10', '39', '40', '-1', '0.5', '1e9', '1,000', '9007199254740993'];

type Mutation = (text: string, chance: Chance) => string;

/** Replaces one match of a pattern, chosen by luck. */
export function replaceOne(
  text: string,
  pattern: RegExp,
  chance: Chance,
  by: (found: string) => string,
): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: found } = chance.pick(matches);
  return text.slice(0, index) + by(found) + text.slice(index + found.length);
}

function spliced(text: string, chance: Chance, removed: number, added = ''): string {
  const at = chance.below(text.length + 1);
  return text.slice(0, at) + added + text.slice(at + removed);
}

/** Puts one part of the text in the place of another of its kind, which often leaves the syntax whole. */
function swapped(pattern: RegExp): Mutation {
  return (text, chance) => replaceOne(text, pattern, chance, () => chance.pick(text.match(pattern) ?? ['']));
}

const MUTATIONS: readonly Mutation[] = [
  (text, chance) => spliced(text, chance, 1 + chance.below(8)),
  (text, chance) => spliced(text, chance, chance.below(2), chance.pick(TOKENS)),
  (text, chance) => spliced(text, chance, 0, chance.pick(TOKENS).repeat(2000)),
  (text, chance) => text.slice(0, chance.below(text.length + 1)),
  (text, chance) => replaceOne(text, /\d+/g, chance, () => chance.pick(NUMBERS)),
  (text, chance) => replaceOne(text, /\d+/g, chance, (figure) => String(Number(figure) + 1)),
  (text, chance) => replaceOne(text, /[\w-]+/g, chance, () => chance.pick(TOKENS)),
  (text, chance) => replaceOne(text, /^.*\n/gm, chance, (line) => line.repeat(chance.pick([0, 2]))),
  (text, chance) => replaceOne(text, /\{[^{}]*\},/g, chance, (item) => item.repeat(chance.pick([0, 2]))),
  swapped(/[\w-]+/g),
  swapped(/\{"type":[^{}]*\}/g),
  swapped(/\{ ?"?(?:kind|effect)[^{}]*\}/g),
];

/** The text with a slip in it, and sometimes more. */
export function mutate(text: string, chance: Chance): string {
  const once = chance.pick(MUTATIONS)(text, chance);
  return chance.oneIn(3) ? mutate(once, chance) : once;
}
