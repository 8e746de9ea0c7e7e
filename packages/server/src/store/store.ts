import type { Database, Row } from './tables.ts';

/** A long game is read a page at a time, so that other games can move meanwhile. */
export const ROWS_PER_READ = 500;

/** The topic on which processes tell each other that the lobby has changed. */
export const LOBBY_TOPIC = 'lobby';

/** What a process hears from the others that share its database. */
export interface StoreListener {
  appended(game: string, sequence: number): void;
  told(topic: string, message: string): void;
  /** The link was down, so anything may have been missed. */
  reconnected(): void;
}

/** Nothing is wrong with the store, but this process cannot have it. The message is fit for players. */
export class OutOfReach extends Error {}

/** Who opens a store. A server brings it up to date; an operator's tool works beside one, and leaves its schema alone. */
export type Role = 'server' | 'admin' | 'backup';

/** The append-only store of every game. A method rejects when the database cannot be reached. */
export interface Store {
  /** Resolves once the row is durable, or with `false` if its place was taken. */
  append(row: Row): Promise<boolean>;
  /** Does the same, and only if the row is written, more in the same transaction. */
  appendWith(row: Row, alongside: (transaction: Database) => Promise<void>): Promise<boolean>;
  /** For the tables beside the streams. */
  readonly database: Database;
  /** A game's next rows after a place, in order: `ROWS_PER_READ` at most. */
  read(game: string, after: number): Promise<Row[]>;
  /** Sends a passing message, in JSON, to every process that follows a topic. It may be lost. */
  tell(topic: string, message: object): void;
  listen(listener: StoreListener): void;
  /** From when this resolves, the listener hears of a topic: a game's id, or the lobby. */
  follow(topic: string): Promise<void>;
  unfollow(topic: string): void;
  /** Writes a consistent copy of the store to a new file, while others go on using it. */
  backUp(file: string): Promise<void>;
  /** Resolves if the database answers, and can take rows. */
  check(): Promise<void>;
  close(): Promise<void>;
}
