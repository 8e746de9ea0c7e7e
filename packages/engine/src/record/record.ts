import type { Command } from '../commands.ts';
import type { Fact } from '../facts.ts';
import type { LuckSource } from '../luck/luck.ts';
import type { Seat } from '../quantities.ts';
import type { Position } from '../setup/position.ts';

/** Goes up whenever a mended rule makes some command give other facts than it did. */
export const RULES_REVISION = 1;

/** Everything that a record holds before its first step. */
export interface RecordHeader {
  readonly revision: number;
  readonly position: Position;
  readonly luck: LuckSource;
  readonly opening: readonly Fact[];
}

/** One accepted command and the facts that followed. Steps are numbered from 1. */
export interface Step {
  readonly step: number;
  readonly command: Command;
  readonly facts: readonly Fact[];
}

/** Something that is not a move. In `seat-changed`, a `bot` of `null` hands the seat to a person. */
export type Note = Readonly<
  | { note: 'seat-changed'; seat: Seat; bot: string | null }
  | { note: 'round-limit-set'; maxRounds: number | null }
  | { note: 'seed-revealed'; seed: string }
>;

/** One line of a record after its header. */
export type Entry = Step | Note;

/** A whole game, as an event stream. */
export interface GameRecord {
  readonly header: RecordHeader;
  readonly entries: readonly Entry[];
}

/** Tells a step from a note. */
export function isStep(entry: Entry): entry is Step {
  return 'step' in entry;
}

/** The entries up to a step, with the notes made before the next one. */
export function entriesUpTo(entries: readonly Entry[], step: number): readonly Entry[] {
  const end = entries.findIndex((entry) => isStep(entry) && entry.step > step);
  return end < 0 ? entries : entries.slice(0, end);
}
