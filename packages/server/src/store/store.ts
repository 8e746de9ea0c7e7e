/** One row of a game's stream. Rows are only ever added. */
export interface Row {
  readonly game: string;
  /** The row's place in its game, from 1 with no gaps. Of two rows that claim one place, the first wins. */
  readonly sequence: number;
  /** The step that the row holds, if it holds one. */
  readonly step: number | null;
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
  /** JSON. */
  readonly body: string;
}

/** A long game is read a page at a time, so that other games can move meanwhile. */
export const ROWS_PER_READ = 500;

/** What a process hears from the others that share its database. */
export interface StoreListener {
  appended(game: string, sequence: number): void;
  told(message: string): void;
  /** The link was down, so anything may have been missed. */
  reconnected(): void;
}

/** Nothing is wrong with the store, but this process cannot have it. The message is fit for players. */
export class OutOfReach extends Error {}

/** The append-only store of every game. A method rejects when the database cannot be reached. */
export interface Store {
  /** Resolves once the row is durable, or with `false` if its place was taken. */
  append(row: Row): Promise<boolean>;
  /** A game's next rows after a place, in order: `ROWS_PER_READ` at most. */
  read(game: string, after: number): Promise<Row[]>;
  /** Sends a passing message to every process that shares the database. It may be lost. */
  tell(message: string): void;
  listen(listener: StoreListener): void;
  /** Resolves if the database answers, and can take rows. */
  check(): Promise<void>;
  close(): Promise<void>;
}
