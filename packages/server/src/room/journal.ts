import type { Time } from '@freehold/table/remote';
import { bookkeepingFor } from '../bookkeeping.ts';
import { roomLabel, type Log } from '../log.ts';
import { ROWS_PER_READ, type Store } from '../store/store.ts';
import type { Row } from '../store/tables.ts';
import { unavailable } from '../store/unavailable.ts';
import type { RoomEvent } from './events.ts';
import { applyRow, emptyRoom, type RoomState } from './state.ts';

/** What a journal needs from its server. */
export interface Storage {
  readonly store: Store;
  readonly time: Time;
  readonly log: Log;
  /** A row has changed what the lobby shows. */
  relisted(): void;
}

/**
 * A room's state, kept equal to the fold of its stored rows. A change claims the next place in the stream; if another
 * process got there first, it is decided again on what that one wrote. So no process needs a lock, or to own a room.
 */
export class Journal {
  readonly state: RoomState;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #around: Storage;
  readonly #onSettled: () => void;

  constructor(id: string, around: Storage, onSettled: () => void) {
    this.#around = around;
    this.#onSettled = onSettled;
    this.state = emptyRoom(id);
  }

  /** Stores the events that a decision gives, and folds them once they are durable. */
  change(decide: () => readonly RoomEvent[]): Promise<void> {
    return this.#inTurn(async () => {
      for (;;) {
        let events: readonly RoomEvent[];
        try {
          events = decide();
        } catch (refusal) {
          // The client may have seen, through another process, what this one has yet to hear of.
          if (await this.#read()) continue;
          throw refusal;
        }
        if (events.length === 0 || (await this.#append(events))) return this.#onSettled();
        if (!(await this.#read())) throw new Error('The store refused a row, and holds none in its place.');
      }
    });
  }

  /** Folds any rows that other processes have written, unless it has already reached a place. */
  catchUp(sequence = Infinity): Promise<void> {
    return this.#inTurn(async () => {
      if (this.state.sequence < sequence && !(await this.#read())) this.#onSettled();
    });
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #append(events: readonly RoomEvent[]): Promise<boolean> {
    const row = {
      game: this.state.id,
      sequence: this.state.sequence + 1,
      step: events.find((event) => event.type === 'played')?.step.step ?? null,
      at: this.#around.time.now(),
      body: JSON.stringify(events),
    };
    const written = await this.#write(row, events).catch((error) => this.#unavailable(error));
    if (written) applyRow(this.state, row);
    return written;
  }

  async #write(row: Row, events: readonly RoomEvent[]): Promise<boolean> {
    const { store } = this.#around;
    const books = bookkeepingFor(this.state, events, row.at);
    if (!books) return store.append(row);
    const written = await store.appendWith(row, books.write);
    if (written && books.isListed) this.#around.relisted();
    return written;
  }

  async #read(): Promise<boolean> {
    const { state } = this;
    const before = state.sequence;
    for (;;) {
      const rows = await this.#around.store
        .read(state.id, state.sequence)
        .catch((error) => this.#unavailable(error));
      for (const row of rows) applyRow(state, row);
      if (rows.length < ROWS_PER_READ) break;
      await new Promise(setImmediate);
    }
    if (state.sequence > before) this.#onSettled();
    return state.sequence > before;
  }

  #unavailable(error: unknown): never {
    return unavailable(error, this.#around.log, { room: roomLabel(this.state.id) });
  }
}
