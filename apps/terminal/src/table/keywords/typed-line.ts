import type { Command } from '@freehold/engine';
import { COMMAND_WORDS, completeCommand, fold, matchChoice, parseCommand } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { completeKeywords, firstWordOf, offeredTo, runKeyword } from './keyword.ts';
import type { Keyword, Typist } from './keyword.ts';

/** What a line that is typed at a table means. */
export type TypedLine = Readonly<
  { command: Command } | { keyword: Keyword; rest: string } | { problem: string }
>;

/** Reads a line as one of the keywords, or else as a command in the notation. */
export function readLine(text: string, keywords: readonly Keyword[], typist: Typist): TypedLine {
  const offered = offeredTo(typist, keywords);
  const [first, rest] = firstWordOf(text);
  const keyword = offered.find(({ name }) => fold(name) === fold(first));
  if (keyword) return { keyword, rest };

  const parsed = parseCommand(text, typist.view.state, typist.seat ?? undefined);
  if (parsed.ok) return { command: parsed.value };
  const meant = matchChoice(first, [...COMMAND_WORDS, ...offered.map(({ name }) => name)], t`command`);
  return { problem: (meant.ok || text.includes(':') ? parsed : meant).problem.message };
}

/** Does what a line says. It gives back what was wrong, or `null`. */
export async function obey(typed: TypedLine, typist: Typist): Promise<string | null> {
  if ('problem' in typed) return typed.problem;
  if ('keyword' in typed) return runKeyword(typed.keyword, typed.rest, typist);
  const result = await typist.table.send(typed.command);
  return result.ok ? null : result.message;
}

/** The lines that a half-typed one could become: legal commands first, then keywords. */
export function completeLine(text: string, keywords: readonly Keyword[], typist: Typist): string[] {
  return [
    ...(typist.seat === null ? [] : completeCommand(text, typist.view.state, typist.seat)),
    ...completeKeywords(text, keywords, typist).map((completed) => completed.text),
  ];
}
