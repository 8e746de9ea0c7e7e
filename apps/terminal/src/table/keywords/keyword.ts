import type { Seat } from '@freehold/engine';
import { matchChoice, type Parsed } from '@freehold/formats';
import { t } from '@freehold/i18n';
import type { Table, TableView } from '@freehold/table';
import { withBlanks } from './blanks.ts';

/** Whoever is answered. */
export interface Listener {
  tell(text: string): void;
}

/** Someone who types at a table. */
export interface Typist extends Listener {
  readonly table: Table;
  /** The table as it was when the line was typed. */
  readonly view: TableView;
  /** Whose command it is unless the line names a player; `null` for a spectator. */
  readonly seat: Seat | null;
}

/** A word that can be typed besides the game's own commands: at a table, in a room or in a replay. */
export interface Keyword<Who = Typist> {
  readonly name: string;
  /** What follows the name, as the help writes it. */
  readonly takes?: string;
  readonly help: string;
  /** Whether it is offered. By default, it always is. */
  readonly when?: (who: Who) => boolean;
  /** What may follow the name, for completion. */
  readonly choices?: (who: Who) => readonly string[];
  /** Acts on the rest of the line. Plain mode prints a string that it gives back, and a prompt shows it as a problem. */
  readonly run: (rest: string, who: Who) => string | void | Promise<string | void>;
}

/** Carries a problem from `valueOf` to `runKeyword`. */
class Mistyped extends Error {}

/** What was read from the rest of a line. A problem ends the keyword, and is its answer. */
export function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Mistyped(parsed.problem.message);
  return parsed.value;
}

/** Runs a keyword, and gives its answer, if it has one. */
export async function runKeyword<Who>(keyword: Keyword<Who>, rest: string, who: Who): Promise<string | null> {
  try {
    return (await keyword.run(rest, who)) ?? null;
  } catch (thrown) {
    if (thrown instanceof Mistyped) return thrown.message;
    throw thrown;
  }
}

/** The keywords that are offered to someone. */
export function offeredTo<Who>(who: Who, keywords: readonly Keyword<Who>[]): Keyword<Who>[] {
  return keywords.filter(({ when }) => when?.(who) ?? true);
}

/** Does what a line says, where only keywords can be typed. */
export async function obeyKeyword<Who>(
  text: string,
  keywords: readonly Keyword<Who>[],
  who: Who,
): Promise<string | null> {
  const [first, rest] = firstWordOf(text);
  if (!first) return null;
  const offered = offeredTo(who, keywords);
  const names = offered.map(({ name }) => name);
  const meant = matchChoice(first, names, t`command`);
  return meant.ok ? runKeyword(offered[names.indexOf(meant.value)], rest, who) : meant.problem.message;
}

/** The lines that a half-typed one could become, each with its keyword. */
export function completeKeywords<Who>(
  text: string,
  keywords: readonly Keyword<Who>[],
  who: Who,
): { text: string; keyword: Keyword<Who> }[] {
  const typed = text.trimStart().toLowerCase();
  return offeredTo(who, keywords).flatMap((keyword) => {
    const { name, choices } = keyword;
    const lines = typed.startsWith(`${name} `)
      ? (choices?.(who) ?? []).map((one) => `${name} ${one}`)
      : [name];
    return lines.filter((one) => one.toLowerCase().startsWith(typed)).map((text) => ({ text, keyword }));
  });
}

/** The keywords that are offered to someone, each with what it takes and does. */
export function helpLines<Who>(keywords: readonly Keyword<Who>[], who: Who): string[] {
  return offeredTo(who, keywords).map(
    ({ name, takes, help }) => t`${takes ? `${name} ${withBlanks(takes)}` : name}: ${help}`,
  );
}

/** A line's first word and the rest of it, without the spaces round either. Both are empty for a blank line. */
export function firstWordOf(text: string): [first: string, rest: string] {
  const [first] = text.trim().split(/\s/, 1);
  return [first, text.trim().slice(first.length).trim()];
}
