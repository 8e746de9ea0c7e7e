import { entriesUpTo, pending } from '@freehold/engine';
import type { Command, Entry, GameRecord, Money, Note, Seat, SquareIndex, Step } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeRefusal } from '@freehold/narration';
import { isLength, MAX_MINUTES } from '@freehold/protocol';
import { standingBidsAfter, withStandingBid } from '../automatic.ts';
import { entryDuration } from '../pace.ts';
import { DEFAULT_SETTINGS, type TableSettings } from '../settings.ts';
import { outlasts, STALE_MESSAGE } from '../staleness.ts';
import { Subscribers } from '../subscribers.ts';
import type { ExplainedMove, Mark, PauseCause, SendResult } from '../table.ts';
import type { Table, TableChange, TableFeatures, TableView } from '../table.ts';
import { isTimeUp } from '../timer.ts';
import { marksIn, type Bookmark } from './bookmark.ts';
import { explainStep, type Setting } from './explain.ts';
import { LocalGame, type Sender } from './local-game.ts';
import { thinkingSeed, type Thinker } from './thinker.ts';
import { Timekeeper } from './timekeeper.ts';
import { UnwatchedRounds } from './unwatched.ts';
import { FEATURES, viewOf } from './view.ts';
import { cueOf, isSkipped, peopleAreOut, peopleOf, timeRuns, type Controls } from './whose-move.ts';

/** What a local table needs besides its record. */
export interface LocalTableOptions {
  readonly think: Thinker;
  readonly settings?: Partial<TableSettings>;
  /** How the table was left. */
  readonly bookmark?: Bookmark;
  /** What it withholds. Without `shortcuts`, computer players also make people no unasked offers. */
  readonly features?: Partial<TableFeatures>;
  /** Stops the table short of the game's end, as in a lesson. It is asked often, and after every step. */
  readonly isDone?: (record: GameRecord) => boolean;
  /** Is called now and then while a timer runs, when the bookmark has changed though the view has not. */
  readonly onTimePassed?: () => void;
}

/** Moves made with no delay are published in batches this far apart, so that the screen and the keys stay alive. */
const BATCH_MS = 25;

/** Opens a table at the end of a record. Computer players start to move once the caller has had time to subscribe. */
export function openLocalTable(record: GameRecord, options: LocalTableOptions): LocalTable {
  return new LocalTable(record, options);
}

/** A table whose referee is this program. */
export class LocalTable implements Table {
  readonly #game: LocalGame;
  readonly #think: Thinker;
  readonly #controls: Controls;
  readonly #subscribers: Subscribers;
  readonly #timekeeper: Timekeeper;
  #minutes: number | undefined;
  readonly #onSettled: (() => void)[] = [];
  /** The seats whose standing bid has yet to make a step, which will count as their press. */
  readonly #unplayedBids = new Set<Seat>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Goes up whenever the plan for the next move is dropped, so that a late answer to the old one is ignored. */
  #plan = 0;
  #busy = false;
  #closed = false;
  #unwatched: UnwatchedRounds;

  constructor(record: GameRecord, options: LocalTableOptions) {
    const { think, settings: chosen, bookmark, features, isDone, onTimePassed } = options;
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    this.#game = new LocalGame(record, settings, bookmark);
    this.#think = think;
    const left = bookmark?.step === this.#game.state.step ? bookmark : undefined;
    this.#controls = {
      settings,
      standingBids: left?.standingBids ?? [],
      paused: left?.paused ? 'player' : false,
      skipping: false,
      watching: false,
      heldAt: left?.asking ? left.step : null,
      trouble: null,
      marks: marksIn(bookmark?.marks),
      features: { ...FEATURES, ...features },
      isDone: () => isDone?.(this.#game.record) ?? false,
    };
    this.#unwatched = new UnwatchedRounds(this.#game.state);
    this.#minutes = bookmark?.minutes;
    this.#timekeeper = new Timekeeper(bookmark?.timer ?? null, {
      state: () => this.#game.state,
      runs: () => !this.#closed && timeRuns(this.#game.state, this.#controls),
      passed: (isNews, note) => (isNews ? this.#showTimer(note) : onTimePassed?.()),
    });
    this.#subscribers = new Subscribers(() => {
      this.#timekeeper.follow();
      return viewOf(this.#game, this.#controls, this.#timekeeper.timer);
    });
    this.#schedule(0);
  }

  view(): TableView {
    return this.#subscribers.view;
  }

  /** What to open the present record with, to find the table as it is now. A dialog will be gone, and its pause with it. */
  bookmark(): Bookmark {
    const { state, presses } = this.#game;
    const { paused, standingBids, marks } = this.#controls;
    const asking = cueOf(state, this.#controls).by === 'person';
    return {
      step: state.step,
      presses: presses.map(({ step }) => step),
      standingBids,
      paused: paused === 'player' || (paused !== false && !asking),
      asking,
      minutes: this.#minutes,
      timer: this.#timekeeper.stopped() ?? undefined,
      marks: marks.length > 0 ? marks : undefined,
    };
  }

  subscribe(listener: (view: TableView, change: TableChange) => void): () => void {
    return this.#subscribers.subscribe(listener);
  }

  async send(command: Command, step = this.#game.state.step, isSequel = false): Promise<SendResult> {
    const { state, record } = this.#game;
    if (this.#closed || this.#controls.isDone()) return { ok: false, message: t`This table is closed.` };
    const seated = state.players[command.seat];
    if (seated?.bot) return { ok: false, message: t`The computer plays for ${seated.name}.` };
    const since = step === state.step ? [] : record.entries.slice(entriesUpTo(record.entries, step).length);
    if (step > state.step || !outlasts(command, since)) return { ok: false, message: STALE_MESSAGE };
    const played = this.#play(command, isSequel ? 'sequel' : 'person');
    if ('code' in played)
      return { ok: false, refusal: played, message: describeRefusal(state, command, played) };
    this.#controls.skipping = false;
    // Among people alone a pause holds nothing but the time, and whoever rolls is playing again.
    if (
      command.type === 'roll' &&
      this.#timekeeper.timer &&
      state.players.every(({ bot, bankrupt }) => !bot || bankrupt)
    )
      this.#controls.paused = false;
    this.#show(played);
    return { ok: true };
  }

  configure(settings: Partial<TableSettings>): void {
    this.#change({ settings: { ...this.#controls.settings, ...settings } });
  }

  async bidUpTo(seat: Seat, limit: Money | null, square?: SquareIndex): Promise<void> {
    const bidding = limit !== null && pending(this.#game.state, 'auction')?.bidders.includes(seat);
    if (bidding) this.#unplayedBids.add(seat);
    else this.#unplayedBids.delete(seat);
    this.#change({
      standingBids: withStandingBid(this.#controls.standingBids, seat, bidding ? limit : null, square),
      heldAt: null,
    });
  }

  pause(by: PauseCause = 'player'): void {
    this.#change({ paused: by, skipping: false });
  }

  resume(): void {
    this.#goOn(false);
  }

  skipAhead(): void {
    this.#goOn(true);
  }

  undo(): void {
    if (this.#game.presses.length === 0 || this.#controls.isDone()) return;
    this.#mark('undo');
    this.#travel(() => this.#game.undo());
  }

  redo(): void {
    if (this.#game.redoes && !this.#controls.isDone()) this.#travel(() => this.#game.redo());
  }

  async finishIn(rounds: number | null): Promise<void> {
    if (rounds !== null && !(Number.isSafeInteger(rounds) && rounds >= 1))
      throw new RangeError('Give 1 or more rounds.');
    if (isTimeUp(this.#timekeeper.timer)) this.#timekeeper.reset(null);
    this.#note({ note: 'round-limit-set', maxRounds: rounds && this.#game.state.round + rounds - 1 });
  }

  async finishAfter(minutes: number | null): Promise<void> {
    if (minutes !== null && !isLength(minutes)) throw new RangeError(`Give 1 to ${MAX_MINUTES} minutes.`);
    if (this.#game.state.result) return;
    if (this.#game.state.step === 0) this.#minutes = minutes ?? undefined;
    this.#showTimer(this.#timekeeper.reset(minutes));
  }

  async handOver(seat: Seat, bot: string | null): Promise<void> {
    if (!this.#game.state.players[seat]) throw new RangeError(`There is no seat ${seat}.`);
    this.#note({ note: 'seat-changed', seat, bot });
  }

  reasonFor(step: number): Promise<ExplainedMove | null> {
    return explainStep(this.#game.record, step, this.#think, this.#setting());
  }

  async advice(): Promise<ExplainedMove | null> {
    const { state } = this.#game;
    if (!state.wait) return null;
    this.noteHint();
    const { command, reason } = await this.#think({ ...this.#setting(), bot: 'master', state, muted: [] });
    return reason && { state, command, reason };
  }

  noteHint(): void {
    if (this.#mark('hints')) this.#subscribers.tell({ kind: 'status' });
  }

  settled(): Promise<void> {
    return this.#busy ? new Promise((resolve) => this.#onSettled.push(resolve)) : Promise.resolve();
  }

  close(): void {
    this.#subscribers.tell();
    this.#closed = true;
    this.#timekeeper.follow();
    this.#subscribers.dismiss();
    this.#schedule(0);
  }

  /** Gives the game a mark, and tells whether it is new. */
  #mark(mark: Mark): boolean {
    const { marks } = this.#controls;
    if (!marks.includes(mark)) this.#controls.marks = [...marks, mark];
    return this.#controls.marks !== marks;
  }

  #goOn(skipping: boolean): void {
    const { state } = this.#game;
    this.#unwatched = new UnwatchedRounds(state);
    this.#change({ paused: false, skipping, watching: peopleAreOut(state), trouble: null });
  }

  #change(controls: Partial<Controls>): void {
    Object.assign(this.#controls, controls);
    this.#subscribers.tell({ kind: 'status' });
    this.#schedule(0);
  }

  #note(note: Note): void {
    if (this.#game.state.result) return;
    this.#game.note(note);
    this.#show(note);
  }

  #showTimer(note?: Note): void {
    if (note) this.#note(note);
    else this.#subscribers.tell({ kind: 'status' });
  }

  /** An undo that lands in a computer player's turn pauses there, so that the person can choose again. */
  #travel(move: () => void): void {
    this.#subscribers.tell();
    move();
    const { state, redoes } = this.#game;
    const paused = redoes !== null && state.wait !== null && state.players[state.wait.seat].bot !== null;
    const heldAt = redoes ? state.step : null;
    Object.assign(this.#controls, {
      paused: paused && 'player',
      heldAt,
      standingBids: [],
      skipping: false,
      watching: false,
      trouble: null,
    });
    this.#subscribers.tell({ kind: 'replaced' });
    this.#schedule(0);
  }

  #play(command: Command, by: Sender): ReturnType<LocalGame['play']> {
    const isStanding = this.#controls.standingBids.some(({ seat }) => seat === command.seat);
    const played = this.#game.play(
      command,
      isStanding && this.#unplayedBids.delete(command.seat) ? 'person' : by,
    );
    if (!('code' in played))
      this.#controls.standingBids = standingBidsAfter(this.#controls.standingBids, played);
    return played;
  }

  /** Publishes an entry to be animated, after any that were skipped over, and waits for as long as that takes. */
  #show(entry: Entry): void {
    this.#schedule(entryDuration(entry, this.#controls.settings.speed));
    this.#subscribers.tell({ kind: 'appended', entries: [entry], instant: false });
  }

  #schedule(delay: number): void {
    clearTimeout(this.#timer);
    const plan = ++this.#plan;
    const { by } = cueOf(this.#game.state, this.#controls);
    this.#busy = !this.#closed && (by === 'computer' || by === 'table');
    if (this.#busy) {
      this.#timer = setTimeout(() => void this.#moveOn(plan), delay);
    } else {
      this.#controls.skipping = false;
      for (const resolve of this.#onSettled.splice(0)) resolve();
    }
  }

  /** Makes the table's next move, and as many more as are not to be shown one by one. */
  async #moveOn(plan: number): Promise<void> {
    const started = Date.now();
    do {
      const cue = cueOf(this.#game.state, this.#controls);
      if (cue.by !== 'computer' && cue.by !== 'table') break;
      const played =
        cue.by === 'table' ? this.#play(cue.command, 'table') : await this.#moveComputer(cue.bot, plan);
      if (plan !== this.#plan) return;
      if (!played || 'code' in played) break;
      this.#controls.trouble ??= this.#unwatched.follow(this.#game.state);
      if (!isSkipped(this.#game.state, this.#controls, played)) return this.#show(played);
      this.#subscribers.skip(played);
    } while (Date.now() - started < BATCH_MS);
    this.#schedule(0);
    this.#subscribers.tell(this.#controls.trouble ? { kind: 'status' } : undefined);
  }

  async #moveComputer(bot: string, plan: number): Promise<Step | null> {
    const { state } = this.#game;
    try {
      const { command } = await this.#think({ ...this.#setting(), bot, state });
      if (plan !== this.#plan) return null;
      if (command.seat !== state.wait?.seat) throw new Error('It answered for another player.');
      const played = this.#play(command, 'table');
      if ('code' in played) throw new Error(describeRefusal(state, command, played));
      return played;
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      if (plan === this.#plan)
        this.#controls.trouble = t`The computer player "${bot}" could not move. ${cause}`;
      return null;
    }
  }

  #setting(): Setting {
    const { settings, features } = this.#controls;
    const muted = settings.muteOffers || !features.shortcuts ? peopleOf(this.#game.state) : [];
    return { seed: thinkingSeed(this.#game.luck), muted };
  }
}
