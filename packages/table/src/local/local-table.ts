import {
  entriesUpTo,
  foldRecord,
  isStep,
  pending,
  type Command,
  type Entry,
  type GameRecord,
  type Money,
  type Note,
  type Seat,
  type SquareIndex,
  type Step,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeRefusal } from '@freehold/narration';
import { isLength, MAX_MINUTES } from '@freehold/protocol';
import { standingBidsAfter, withStandingBid } from '../automatic.ts';
import { entryDuration } from '../pace.ts';
import { DEFAULT_SETTINGS, type TableSettings } from '../settings.ts';
import { outlasts, STALE_MESSAGE } from '../staleness.ts';
import { Subscribers } from '../subscribers.ts';
import type { ExplainedMove, PauseCause, SendResult, Table, TableChange, TableView } from '../table.ts';
import { isTimeUp } from '../timer.ts';
import type { Bookmark } from './bookmark.ts';
import { LocalGame, type Sender } from './local-game.ts';
import { thinkingSeed, type Question, type Thinker } from './thinker.ts';
import { Timekeeper } from './timekeeper.ts';
import { UnwatchedRounds } from './unwatched.ts';
import { viewOf } from './view.ts';
import { cueOf, isSkipped, peopleAreOut, peopleOf, timeRuns, type Controls } from './whose-move.ts';

/** What a local table needs besides its record. */
export interface LocalTableOptions {
  readonly think: Thinker;
  readonly settings?: Partial<TableSettings>;
  /** How the table was left. */
  readonly bookmark?: Bookmark;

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

  constructor(record: GameRecord, { think, settings: chosen, bookmark, onTimePassed }: LocalTableOptions) {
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
    const { paused, standingBids } = this.#controls;
    const asking = cueOf(state, this.#controls).by === 'person';
    return {
      step: state.step,
      presses: presses.map(({ step }) => step),
      standingBids,
      paused: paused === 'player' || (paused !== false && !asking),
      asking,
      minutes: this.#minutes,
      timer: this.#timekeeper.stopped() ?? undefined,
    };
  }

  subscribe(listener: (view: TableView, change: TableChange) => void): () => void {
    return this.#subscribers.subscribe(listener);
  }

  async send(command: Command, step = this.#game.state.step, isSequel = false): Promise<SendResult> {
    const { state, record } = this.#game;
    if (this.#closed) return { ok: false, message: t`This table is closed.` };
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
    if (this.#game.presses.length > 0) this.#travel(() => this.#game.undo());
  }

  redo(): void {
    if (this.#game.redoes) this.#travel(() => this.#game.redo());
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

  /** Computer players are deterministic, so asking again about the position before a step gives its reason. */
  async reasonFor(number: number): Promise<ExplainedMove | null> {
    const { record } = this.#game;
    const step = record.entries.filter(isStep)[number - 1];
    const state = step && foldRecord(record, number - 1);
    const bot = state?.players[step.command.seat].bot;
    if (!bot || state.wait?.seat !== step.command.seat) return null;
    const { command, reason } = await this.#think({ ...this.#question(bot), state });
    return reason && command.type === step.command.type ? { state, command, reason } : null;
  }

  async advice(): Promise<ExplainedMove | null> {
    const { state } = this.#game;
    if (!state.wait) return null;
    const { command, reason } = await this.#think({ ...this.#question('master'), muted: [] });
    return reason && { state, command, reason };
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
      const { command } = await this.#think(this.#question(bot));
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

  #question(bot: string): Question {
    const { state, luck } = this.#game;
    const muted = this.#controls.settings.muteOffers ? peopleOf(state) : [];
    return { bot, state, seed: thinkingSeed(luck), muted };
  }
}
