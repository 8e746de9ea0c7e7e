import {
  applyEntry,
  copyState,
  foldRecord,
  isStep,
  refusalOf,
  type Command,
  type Entry,
  type GameRecord,
  type GameState,
  type Money,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeRefusal } from '@freehold/narration';
import { isHosting, type RoomAction, type RoomView } from '@freehold/protocol';
import { automaticCommand } from '../automatic.ts';
import { entryDuration } from '../pace.ts';
import type { TableSettings } from '../settings.ts';
import { Subscribers } from '../subscribers.ts';
import type { SendResult, Table, TableChange, TableView } from '../table.ts';
import type { Time } from './time.ts';
import type { Timer } from '../timer.ts';

/** What a remote table needs from its room's client. */
export interface Referee {
  room(): RoomView;
  trouble(): string | null;
  timer(): Timer | null;
  /** Resolves once the command has been refused, or its step has reached the table. */
  send(command: Command, step: number): Promise<SendResult>;
  /** A failure shows as `trouble`. */
  ask(action: RoomAction): Promise<void>;
  close(): void;
}

const CHORE_RETRY_MS = 1000;

/** A table whose referee is a server. It folds the facts that it is sent, and does its person's chores. */
export class RemoteTable implements Table {
  readonly #referee: Referee;
  readonly #time: Time;
  readonly #subscribers: Subscribers;
  readonly #onSettled: (() => void)[] = [];
  /** The commands on their way, so that a second click on a slow line is not taken for a stale command. */
  readonly #sending = new Map<string, Promise<SendResult>>();
  #record: GameRecord;
  #state: GameState;
  #settings: TableSettings;
  #shownUntil = 0;
  /** The person's own turn in which they have paused. Only their own chores need wait then. */
  #pausedInTurn: number | null = null;
  /** A hold that the server has yet to answer. */
  #askingToHold: Promise<void> | null = null;
  #closed = false;
  #cancelChore = (): void => {};

  constructor(record: GameRecord, settings: TableSettings, referee: Referee, time: Time) {
    this.#record = record;
    this.#state = foldRecord(record);
    this.#settings = settings;
    this.#referee = referee;
    this.#time = time;
    this.#subscribers = new Subscribers(() => this.#snapshot());
    this.#plan();
  }

  /** Takes entries from the server. */
  append(entries: readonly Entry[], instant: boolean): void {
    this.#state = copyState(this.#state);
    for (const entry of entries) applyEntry(this.#state, entry);
    this.#record = { header: this.#record.header, entries: [...this.#record.entries, ...entries] };
    const last = entries.findLast(isStep);
    if (last) this.#shownUntil = this.#time.now() + (instant ? 0 : entryDuration(last, this.#settings.speed));
    this.tell({ kind: 'appended', entries, instant });
  }

  /** Takes a whole record from the server. */
  replace(record: GameRecord): void {
    this.#record = record;
    this.#state = foldRecord(record);
    this.tell({ kind: 'replaced' });
  }

  /** Publishes a new view. */
  tell(change: TableChange): void {
    this.#subscribers.tell(change);
    this.#plan();
  }

  view(): TableView {
    return this.#subscribers.view;
  }

  subscribe(listener: (view: TableView, change: TableChange) => void): () => void {
    return this.#subscribers.subscribe(listener);
  }

  async send(command: Command, step = this.#state.step): Promise<SendResult> {
    const { you } = this.#referee.room();
    if (this.#closed) return { ok: false, message: t`This table is closed.` };
    if (you === null) return { ok: false, message: t`You are watching, and have no seat.` };
    if (you !== command.seat)
      return { ok: false, message: t`You play only for ${this.#state.players[you].name}.` };
    const refusal = step === this.#state.step ? refusalOf(this.#state, command) : null;
    if (refusal) return { ok: false, refusal, message: describeRefusal(this.#state, command, refusal) };
    const key = JSON.stringify([step, command]);
    const sending = this.#sending.get(key) ?? this.#referee.send(command, step);
    this.#sending.set(key, sending);
    const result = await sending;
    this.#sending.delete(key);
    if (!result.ok) this.#shownUntil = this.#time.now() + CHORE_RETRY_MS;
    this.#plan();
    return result;
  }

  configure(settings: Partial<TableSettings>): void {
    this.#settings = { ...this.#settings, ...settings };
    this.tell({ kind: 'status' });
  }

  bidUpTo(_seat: Seat, limit: Money | null, square?: SquareIndex): Promise<void> {
    return this.#referee.ask({ action: 'bid-up-to', step: this.#state.step, limit, square });
  }

  pause(): void {
    const { turn, turns } = this.#state;
    if (turn.seat === this.#referee.room().you) this.#pausedInTurn = turns;
    else {
      this.#askingToHold ??= this.#referee.ask({ action: 'hold' }).then(() => {
        this.#askingToHold = null;
        this.tell({ kind: 'status' });
      });
    }
    this.tell({ kind: 'status' });
  }

  resume(): void {
    const { you, heldBy } = this.#referee.room();
    const held = this.#askingToHold ?? (you !== null && heldBy === you ? Promise.resolve() : null);
    void held?.then(() => this.#referee.ask({ action: 'release' }));
    this.#pausedInTurn = null;
    this.tell({ kind: 'status' });
  }

  skipAhead(): void {}

  undo(): void {}

  redo(): void {}

  finishIn(rounds: number | null): Promise<void> {
    return this.#referee.ask({ action: 'finish-in', rounds });
  }

  finishAfter(minutes: number | null): Promise<void> {
    return this.#referee.ask({ action: 'finish-after', minutes });
  }

  handOver(seat: Seat, bot: string | null): Promise<void> {
    return this.#referee.ask(bot === null ? { action: 'return' } : { action: 'stand-in', seat });
  }

  async reasonFor(): Promise<null> {
    return null;
  }

  async advice(): Promise<null> {
    return null;
  }

  noteHint(): void {}

  /** Other people may take any time, so this waits only for this table's own commands and chores. */
  settled(): Promise<void> {
    return this.#isBusy() ? new Promise((resolve) => this.#onSettled.push(resolve)) : Promise.resolve();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#subscribers.dismiss();
    this.#plan();
    this.#referee.close();
  }

  #snapshot(): TableView {
    const room = this.#referee.room();
    const { you, mayHold, standingBid } = room;
    const state = this.#state;
    const playing = you !== null && !state.players[you].bankrupt;
    const isComputersTurn = state.players[state.turn.seat].bot !== null;
    return {
      state,
      record: this.#record,
      seats: you === null ? [] : [you],
      deciding: this.#isAwaited() && !this.#chore() ? you : null,
      features: {
        undo: false,
        hints: false,
        chat: true,
        pause:
          playing &&
          mayHold &&
          state.rules.freeMoves &&
          (isComputersTurn || this.#isPaused() || state.turn.seat === you),
        skip: false,
        manage: isHosting(room) && !room.strangers,
        handOver: false,
        shortcuts: true,
      },
      settings: this.#settings,
      standingBids: standingBid ? [standingBid] : [],
      paused: this.#isPaused(),
      timer: this.#referee.timer(),
      peopleAreOut: false,
      undoes: null,
      redoes: null,
      marks: [],
      trouble: this.#referee.trouble(),
    };
  }

  #isPaused(): boolean {
    const { you, heldBy } = this.#referee.room();
    return (
      this.#pausedInTurn === this.#state.turns ||
      this.#askingToHold !== null ||
      (you !== null && heldBy === you)
    );
  }

  /** The game waits for this person, and the server will not answer for them. */
  #isAwaited(): boolean {
    const { you, standingBid } = this.#referee.room();
    return this.#state.wait?.seat === you && this.#state.players[you].bot === null && !standingBid;
  }

  #chore(): Command | null {
    if (!this.#isAwaited() || (this.#isPaused() && this.#state.wait?.to === 'end')) return null;
    return automaticCommand({ state: this.#state }, this.#settings);
  }

  #isBusy(): boolean {
    return !this.#closed && (this.#sending.size > 0 || this.#chore() !== null);
  }

  #plan(): void {
    this.#cancelChore();
    if (!this.#isBusy()) return this.#onSettled.splice(0).forEach((resolve) => resolve());
    const chore = this.#sending.size === 0 && this.#chore();
    const delay = Math.max(this.#shownUntil - this.#time.now(), 0);
    if (chore) this.#cancelChore = this.#time.after(delay, () => void this.send(chore));
  }
}
