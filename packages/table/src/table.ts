import type { Move } from '@freehold/bots';
import type {
  Command,
  Entry,
  GameRecord,
  GameState,
  Money,
  Refusal,
  Seat,
  SquareIndex,
  Step,
} from '@freehold/engine';
import type { StandingBid } from '@freehold/protocol';
import type { TableSettings } from './settings.ts';
import type { Timer } from './timer.ts';

/** What a table offers beyond play itself. Screens hide whatever is off. */
export interface TableFeatures {
  readonly undo: boolean;
  /** Hints, and the reasons for computer players' moves. */
  readonly hints: boolean;
  readonly chat: boolean;
  /** Pausing the computer players. */
  readonly pause: boolean;
  /** Skipping ahead, and setting the pace of the computer players. */
  readonly skip: boolean;
  /** Setting a round limit, or the time that is left. */
  readonly manage: boolean;
  /** Handing any seat to any computer player, or to a person. */
  readonly handOver: boolean;
  /** Doing people's chores, and suggesting how to pay a debt. */
  readonly shortcuts: boolean;
}

/** What sets a game apart from one that was played from its start with no help. */
export const MARKS = ['fork', 'undo', 'hints'] as const;

/** One such thing. */
export type Mark = (typeof MARKS)[number];

/** What one press of a person played: its first step, and how many `more` it had. */
export interface Press extends Step {
  readonly more: number;
}

/** All that a screen shows of a game in progress. A view never changes: the table replaces it. */
export interface TableView {
  readonly state: GameState;
  readonly record: GameRecord;
  /** The seats that the people at this screen play. Empty for a spectator. */
  readonly seats: readonly Seat[];
  /** The seat among those whose decision is open now; `null` while others, or the table, are about to move. */
  readonly deciding: Seat | null;
  readonly features: TableFeatures;
  readonly settings: TableSettings;
  readonly standingBids: readonly StandingBid[];
  readonly paused: boolean;
  /** The time that the game has left, by this machine's clock. A screen counts it down by itself. */
  readonly timer: Timer | null;
  /** The last person here is bankrupt, and the table waits to hear whether to `resume` or to `skipAhead`. */
  readonly peopleAreOut: boolean;
  /** The person's decision that `undo` would take back, or `redo` would play again. */
  readonly undoes: Press | null;
  readonly redoes: Press | null;
  readonly marks: readonly Mark[];
  /** Something that the player should know, such as a lost connection, as a sentence. */
  readonly trouble: string | null;
}

/** Why a table is paused: a player asked, a dialog is open over it, or another screen has taken its place. */
export type PauseCause = 'player' | 'dialog' | 'away';

/** What led to a new view. */
export type TableChange =
  /** Entries were appended. If `instant`, they were skipped over and should not be animated. */
  | { readonly kind: 'appended'; readonly entries: readonly Entry[]; readonly instant: boolean }
  /** The record was cut or replaced, as by undo and redo. */
  | { readonly kind: 'replaced' }
  /** The record is as it was. */
  | { readonly kind: 'status' };

/** What came of a command. A failure that is not the rules' doing, such as a stale step, has only its `message`. */
export type SendResult =
  { readonly ok: true } | { readonly ok: false; readonly message: string; readonly refusal?: Refusal };

/** A computer player's move, with the game just before it. */
export type ExplainedMove = Move & { readonly state: GameState };

/** A game in progress, local or remote, as both apps see it. */
export interface Table {
  /** The present view. It is the same object until something changes. */
  view(): TableView;
  /** Calls the listener after every change. Gives the function that stops this. */
  subscribe(listener: (view: TableView, change: TableChange) => void): () => void;
  /**
   * Sends the command of one of `view().seats`, made against a step: by default, the present one. A sequel belongs to
   * the same press as the command before it.
   */
  send(command: Command, step?: number, isSequel?: boolean): Promise<SendResult>;
  /** Changes the pace, or what the table does for people. */
  configure(settings: Partial<TableSettings>): void;
  /** Bids for a person in the open auction, as little as will do, and passes above the limit. `null` cancels. */
  bidUpTo(seat: Seat, limit: Money | null, square?: SquareIndex): Promise<void>;
  /**
   * Holds the computer players at the next `roll` or `end`, so that people can build or trade out of turn. A local
   * game's time stands still too, except for a dialog, which is part of play.
   */
  pause(by?: PauseCause): void;
  resume(): void;
  /** Plays with no delay until a person must decide, or the game is over. */
  skipAhead(): void;
  /** Takes back the last decision of a person, and all that followed it. */
  undo(): void;
  redo(): void;
  /** Ends the game after this many more rounds, the present one included. `null` lifts the limit. */
  finishIn(rounds: number | null): Promise<void>;
  /** Makes the last round the one that is being played after this many more minutes. `null` takes the timer away. */
  finishAfter(minutes: number | null): Promise<void>;
  /** Hands a seat to a computer player, or with `null` to a person. */
  handOver(seat: Seat, bot: string | null): Promise<void>;
  /** Why a computer player made a step; `null` for other steps. */
  reasonFor(step: number): Promise<ExplainedMove | null>;
  /** What the strongest computer player would do now, for whoever is awaited; `null` where there are no hints. */
  advice(): Promise<ExplainedMove | null>;
  /** Marks the game as played with hints, for help that does not come from `advice`. */
  noteHint(): void;
  /** Resolves once the table has nothing more to do by itself: a person must decide, it is paused, or the game is over. */
  settled(): Promise<void>;
  /** Stops the table for good. */
  close(): void;
}
