import type { Seat } from '@freehold/engine';
import { THEMES, type StoredPuzzle } from '../puzzles/stored.ts';

/** What an entry of each type tells. Entries are stored, so a type's fields never change: a new need is a new type. */
interface Fields {
  /** One person's game against computer players. `level` is the strongest of them, and `save` where its app keeps it. */
  game: {
    seat: Seat;
    players: number;
    level: string | null;
    won: boolean;
    marks: readonly string[];
    save?: string;
  };
  /** Of the game with the same id. `losses` are by kind of decision, as fractions of a win. */
  review: { accuracy: number | null; losses: Readonly<Record<string, number>> };
  lesson: object;
  /** The first try at a shipped puzzle. */
  puzzle: { solved: boolean; rating: number };
  mistake: { puzzle: StoredPuzzle };
  /** A day's first try at the mistake with the same id. */
  retry: { solved: boolean };
}

/** An entry of one type. `at` is in milliseconds since 1970. */
export type EntryOf<Type extends keyof Fields> = Readonly<
  { type: Type; id: string; at: number } & Fields[Type]
>;

/** One thing that a player has done. Their progress is a list of these, which only grows, so two lists can be merged. */
export type Entry = { [Type in keyof Fields]: EntryOf<Type> }[keyof Fields];

const DAY_MS = 86_400_000;
const LATEST_TIME = 8.64e15;

const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isUpTo = (most: number, value: unknown): boolean =>
  typeof value === 'number' && value >= 0 && value <= most;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- it is what was stored, and these are its checks
const CHECKS: Readonly<Record<keyof Fields, (stored: any) => boolean>> = {
  game: ({ seat, players, level, won, marks, save = '' }) =>
    isUpTo(players, seat) &&
    isUpTo(100, players) &&
    isText(level ?? '') &&
    isFlag(won) &&
    isTexts(marks) &&
    isText(save),
  review: ({ accuracy, losses }) =>
    (accuracy === null || isUpTo(100, accuracy)) &&
    !!losses &&
    Object.values(losses).every((loss) => isUpTo(1000, loss)),
  lesson: () => true,
  puzzle: ({ solved, rating }) => isFlag(solved) && isUpTo(10_000, rating),
  mistake: ({ id, puzzle }) =>
    puzzle?.id === id &&
    THEMES.includes(puzzle.theme) &&
    isText(puzzle.player) &&
    Array.isArray(puzzle.answers) &&
    puzzle.answers.length > 1 &&
    puzzle.answers
      .map(Object)
      .every(({ commands, chance }: Record<string, unknown>) => isTexts(commands) && isUpTo(1, chance)),
  retry: ({ solved }) => isFlag(solved),
};

/** Whether something that was stored is an entry that this version can read. */
export function isEntry(stored: unknown): stored is Entry {
  const { type, id, at } = Object(stored);
  return (
    Object.hasOwn(CHECKS, type) &&
    isText(id) &&
    isUpTo(LATEST_TIME, at) &&
    CHECKS[type as keyof Fields](stored)
  );
}

/** The number of the calendar day on which a time falls, on this machine. */
export function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);
}

/** Of entries with the same key, only the earliest counts. */
export function keyOf({ type, id, at }: Entry): string {
  return type === 'retry' ? `${type} ${id} ${dayOf(at)}` : `${type} ${id}`;
}

/** The entries that count among some that were stored, the earliest first. */
export function entriesIn(stored: readonly unknown[]): Entry[] {
  const seen = new Set<string>();
  return stored
    .filter(isEntry)
    .sort((one, other) => one.at - other.at)
    .filter((entry) => !seen.has(keyOf(entry)) && seen.add(keyOf(entry)));
}

/** The entries of one type. */
export function ofType<Type extends keyof Fields>(entries: readonly Entry[], type: Type): EntryOf<Type>[] {
  return entries.filter((entry) => entry.type === type) as EntryOf<Type>[];
}
