import type { Seat } from '@freehold/engine';
import type { Table, TableView } from '@freehold/table';

/** Where a line was typed. */
export interface Typist {
  readonly table: Table;
  /** Whose command it is unless the line names a player; `null` for a spectator. */
  readonly seat: Seat | null;
  /** Answers the person. */
  say(text: string): void;
}

/** A word that can be typed besides the game's own commands, after `:` or in plain mode. */
export interface Keyword {
  readonly name: string;
  /** What follows the name, as the help writes it. */
  readonly takes?: string;
  readonly help: string;
  /** Whether a table has it. By default, all do. */
  readonly when?: (view: TableView) => boolean;
  /** What may follow the name, for completion. */
  readonly choices?: (view: TableView) => readonly string[];
  /** Acts on the rest of the line. A string that it gives back says what was wrong. */
  readonly run: (rest: string, typist: Typist) => string | void | Promise<string | void>;
}

/** A word's line in a list of them. */
export function helpLine({ name, takes, help }: Pick<Keyword, 'name' | 'takes' | 'help'>): string {
  return `${takes ? `${name} ${takes}` : name}: ${help}`;
}

/** A line's first word and the rest of it, without the spaces round either. Both are empty for a blank line. */
export function firstWordOf(text: string): [first: string, rest: string] {
  const [first] = text.trim().split(/\s/, 1);
  return [first, text.trim().slice(first.length).trim()];
}
