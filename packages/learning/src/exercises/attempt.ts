import { foldRecord, type GameRecord } from '@freehold/engine';
import {
  bookmarkAt,
  openLocalTable,
  type LocalTable,
  type TableSettings,
  type Thinker,
} from '@freehold/table';
import type { Entry } from '../progress/entries.ts';
import type { Exercise, Outcome } from './exercise.ts';

/** What an attempt needs from its app. */
export interface AttemptOptions {
  readonly think: Thinker;
  readonly settings?: Partial<TableSettings>;
  /** Adds to the player's progress. */
  readonly keep: (entry: Entry) => void;
}

/** One go at an exercise: a table that gives no help, and stops when there is something to mark. */
export class Attempt {
  readonly exercise: Exercise;
  /** Its listeners hear of the outcome too. */
  readonly table: LocalTable;
  #outcome: Outcome | null = null;
  #hasGivenUp = false;

  constructor(exercise: Exercise, { think, settings, keep }: AttemptOptions) {
    this.exercise = exercise;
    const isDone = (played: GameRecord): boolean => this.#hasGivenUp || exercise.isDone(played);
    this.table = openLocalTable(exercise.record, {
      think,
      settings,
      isDone,
      bookmark: bookmarkAt(foldRecord(exercise.record).step),
      features: { hints: false, pause: false, manage: false, handOver: false, shortcuts: false },
    });
    this.table.subscribe(({ record }) => {
      if (this.#outcome || !isDone(record)) return;
      this.#outcome = exercise.outcomeOf(this.#hasGivenUp ? null : record);
      const entry = exercise.entryFor(this.#outcome, Date.now());
      if (entry) keep(entry);
    });
  }

  /** `null` until it is over. */
  get outcome(): Outcome | null {
    return this.#outcome;
  }

  /** The game to go on with once it is over; `null` if its player is out, or it has ended too. */
  get sequel(): GameRecord | null {
    const { record, state } = this.table.view();
    const isAlive = state.players.some(({ bot, bankrupt }) => bot === null && !bankrupt);
    return this.#outcome && isAlive && !state.result ? record : null;
  }

  /** A lesson is to be passed: it cannot be given up, and leads on only after a success. */
  get mayGiveUp(): boolean {
    return this.exercise.kind !== 'lesson';
  }

  /** Whether it is over, in a way that leads on to the next exercise. */
  get mayGoOn(): boolean {
    return this.#outcome !== null && (this.#outcome.isSuccess || this.mayGiveUp);
  }

  /** Ends it as a miss, to see the answer. */
  giveUp(): void {
    if (this.#outcome) return;
    this.#hasGivenUp = true;
    this.table.resume();
  }
}
