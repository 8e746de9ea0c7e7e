import type { GameRecord } from '@freehold/engine';
import type { Phrase } from '@freehold/i18n';
import type { Entry } from '../progress/entries.ts';

/** One way of playing, with the chance of winning that it leaves. */
export interface Row {
  readonly label: Phrase;
  readonly chance: number;
  readonly isRight: boolean;
  /** What marks it as the player's own. */
  readonly note: string | null;
}

/** What is shown once an exercise is over. */
export interface Outcome {
  readonly isSuccess: boolean;
  readonly headline: string;
  /** The parts of a lesson's goal. */
  readonly checks: readonly { readonly label: Phrase; readonly isMet: boolean }[];
  /** Paragraphs that the rows bear out, and so come before them. */
  readonly advice: readonly Phrase[];
  /** The best first. */
  readonly rows: readonly Row[];
  /** Paragraphs that explain the rows. */
  readonly reasons: readonly Phrase[];
  /** Where their figures come from. */
  readonly basis: string | null;
}

/** A position that is played for a moment on a real table, and then marked: a lesson, a puzzle or a mistake. */
export interface Exercise {
  readonly kind: 'lesson' | 'puzzle' | 'mistake';
  /** `null` for a lesson from a file, of which no progress is kept. */
  readonly id: string | null;
  readonly title: string;
  /** What to read before play, and what to read if stuck. */
  readonly intro?: string;
  readonly hint?: string;
  /** What to do. It stays in view. */
  readonly task: Phrase;
  /** The game up to where it begins. */
  readonly record: GameRecord;
  /** Whether it is over, in a record that goes on from its own. */
  isDone(played: GameRecord): boolean;
  /** Marks such a record; with `null`, the player has given up. */
  outcomeOf(played: GameRecord | null): Outcome;
  /** What to add to the player's progress, at a time. */
  entryFor(outcome: Outcome, at: number): Entry | null;
}
