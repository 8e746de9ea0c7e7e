import { list, t } from '@freehold/i18n';
import { attempt, reject, type Parsed } from '../problem.ts';
import { fold } from './fold.ts';
import { anyOf, quoted } from './wording.ts';

const LONGEST_COMPARED = 40;
const MOST_SUGGESTED = 3;
const MOST_LISTED = 24;

/** How many letters must be added, dropped, changed or swapped to turn one word into another. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    rows.push([row]);
    for (let column = 1; column <= to.length; column++) {
      const swapped =
        row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      rows[row][column] = Math.min(
        rows[row - 1][column] + 1,
        rows[row][column - 1] + 1,
        rows[row - 1][column - 1] + Number(from[row - 1] !== to[column - 1]),
        swapped ? rows[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return rows[from.length][to.length];
}

/** The share of what was typed that is wrong, if a name was meant: from 0 to about 1. */
function unlikeness(typed: string, name: string): number {
  const [shorter, longer] = typed.length < name.length ? [typed, name] : [name, typed];
  if (shorter.length > 2 && longer.includes(shorter)) return 0.2;
  const asWhole = editDistance(typed, name);
  const asStart = editDistance(typed, name.slice(0, typed.length)) + 0.5;
  return Math.min(asWhole, asStart) / Math.max(typed.length, 1);
}

/** The few names that are most like a text, the nearest first. */
function ranked(text: string, names: readonly string[]): { name: string; distance: number }[] {
  const typed = fold(text.slice(0, LONGEST_COMPARED));
  return names
    .map((name) => ({ name, distance: unlikeness(typed, fold(name)) }))
    .sort((left, right) => left.distance - right.distance)
    .slice(0, MOST_SUGGESTED);
}

/** The names that a text is likely to be a slip for. */
export function closeTo(text: string, names: readonly string[]): string[] {
  return ranked(text, names).flatMap(({ name, distance }, _, [nearest]) =>
    distance <= Math.min(0.45, nearest.distance + 0.15) ? [name] : [],
  );
}

/** What a message says after an unknown name: the names that are close to it, or else what there is. */
export function suggestionFor(text: string, names: readonly string[]): string {
  const known = [...new Set(names)];
  const close = closeTo(text, known);
  if (close.length > 0) return t`Did you mean ${anyOf(close)}?`;
  if (known.length === 0) return t`There are none.`;
  if (known.length <= MOST_LISTED) return t`Use ${anyOf(known)}.`;
  const nearest = ranked(text, known).map(({ name }) => name);
  return t`The nearest are ${list(nearest)}.`;
}

/** The one of some fixed words that a text spells, whatever its case and punctuation. */
export function findChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice | undefined {
  if (choices.includes(text as Choice)) return text as Choice;
  const typed = fold(text);
  return choices.find((choice) => fold(choice) === typed);
}

/** `findChoice`, rejecting any other text. */
export function readChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
  noun: string,
): Choice {
  return (
    findChoice(text, choices) ??
    reject('unknown-name', t`There is no ${noun} called ${quoted(text)}. ${suggestionFor(text, choices)}`)
  );
}

/** Which of some fixed words was typed. `noun` says what they are, such as `rule set`, for the message. */
export function matchChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
  noun: string,
): Parsed<Choice> {
  return attempt(() => readChoice(text, choices, noun));
}
