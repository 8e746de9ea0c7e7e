import { COMMAND_WORDS, completeCommand, fold, matchChoice, parseCommand } from '@freehold/formats';
import type { Command, Seat } from '@freehold/engine';
import type { TableView } from '@freehold/table';
import { firstWordOf, type Typist, type Keyword } from './keyword.ts';

/** What a typed line means. */
export type TypedLine =
  | { readonly command: Command }
  | { readonly word: Keyword; readonly rest: string }
  | { readonly problem: string };

/** The words that a table has. */
export function keywordsAt(view: TableView, words: readonly Keyword[]): Keyword[] {
  return words.filter(({ when }) => when?.(view) ?? true);
}

/** Reads a line as one of the words, or else as a command in the notation. */
export function readLine(
  text: string,
  view: TableView,
  seat: Seat | null,
  words: readonly Keyword[],
): TypedLine {
  const known = keywordsAt(view, words);
  const [first, rest] = firstWordOf(text);
  const word = known.find(({ name }) => fold(name) === fold(first));
  if (word) return { word, rest };

  const parsed = parseCommand(text, view.state, seat ?? undefined);
  if (parsed.ok) return { command: parsed.value };
  const names = [...COMMAND_WORDS, ...known.map(({ name }) => name)];
  const meant = matchChoice(first, names, 'command');
  return { problem: (meant.ok || text.includes(':') ? parsed : meant).problem.message };
}

/** Does what a line says. It gives back what was wrong, or `null`. */
export async function obey(meaning: TypedLine, typist: Typist): Promise<string | null> {
  if ('problem' in meaning) return meaning.problem;
  if ('word' in meaning) return (await meaning.word.run(meaning.rest, typist)) ?? null;
  const result = await typist.table.send(meaning.command);
  return result.ok ? null : result.message;
}

/** The lines that a half-typed one could become: legal commands first, then words. */
export function completeLine(
  text: string,
  view: TableView,
  seat: Seat | null,
  words: readonly Keyword[],
): string[] {
  const typed = text.trimStart().toLowerCase();
  const fromWords = keywordsAt(view, words).flatMap(({ name, choices }) =>
    typed.startsWith(`${name} `) ? (choices?.(view) ?? []).map((choice) => `${name} ${choice}`) : [name],
  );
  return [
    ...(seat === null ? [] : completeCommand(text, view.state, seat)),
    ...fromWords.filter((line) => line.toLowerCase().startsWith(typed)),
  ];
}
