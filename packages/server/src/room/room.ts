import type { Command } from '@freehold/engine';
import { RoomError, type RoomView } from '@freehold/protocol';
import type { Question, Thinker, Timer } from '@freehold/table';
import { PATIENCE, type Limits } from '../limits.ts';
import { causeOf, roomLabel } from '../log.ts';
import { Attendance, REPORT_MS, type Report } from './attendance.ts';
import { handBack } from './commands.ts';
import { deadlineOf, nextDuty, type Deadline } from './duties.ts';
import type { RoomEvent } from './events.ts';
import { Journal, type Storage } from './journal.ts';
import { gatheredAt } from './match.ts';
import { isAttended, isConnected, isStoodIn, nextTurningPoint, type LiveRoom } from './presence.ts';
import { withRanking } from './ranking.ts';
import { checkOpen, seatOf, type RoomState } from './state.ts';
import { Stream, type Feed, type Sink, type Subscription } from './stream.ts';
import { countingTime, timerOf } from './timer.ts';
import { ownViewOf, sharedViewOf } from './view.ts';

/** What a room needs from its server. */
export interface Surroundings extends Storage {
  readonly limits: Limits;
  readonly think: Thinker;
  readonly chatOff: boolean;
  /** Tells the other processes who is in a room. */
  report(room: string, report: Report): void;
  /** Drops a room from memory. */
  forget(room: Room): void;
}

const RETRY_MS = 1000;
/** After a move of its own, a room rests for this many times as long as the move held up the server. */
const REST_FACTOR = 20;
const SHORTEST_REST_MS = 10;

/** A room in memory: its journal, its streams and its one timer. */
export class Room implements Feed {
  readonly journal: Journal;
  readonly streams = new Set<Stream>();
  deadline: Deadline | null = null;
  timer: Timer | null = null;
  sharedView = '';
  readonly #attendance: Attendance;
  #cancelTimer = (): void => {};
  #usedAt: number;
  #reportedAt = -Infinity;
  #restingUntil = 0;
  #closed = false;
  /** A command that is being thought of elsewhere, or has been, for the game when it had so many entries. */
  #thought: { readonly entries: number; command: Command | null } | null = null;
  readonly #around: Surroundings;

  constructor(id: string, around: Surroundings) {
    this.#around = around;
    this.journal = new Journal(id, around, () => this.#review());
    this.#usedAt = around.time.now();
    this.#attendance = new Attendance(this.#usedAt);
  }

  get state(): RoomState {
    return this.journal.state;
  }

  get chatOff(): boolean {
    return this.#around.chatOff;
  }

  /** Whether some player is there, through any process. */
  get isAttended(): boolean {
    return this.#attendance.activeSince !== null;
  }

  /** Keeps the room in memory a while longer. */
  touch(): void {
    this.#usedAt = this.#around.time.now();
  }

  /** Decides something for the bearer of a key, stores what came of it and tells every stream. */
  async change(key: string | null, decide: (live: LiveRoom) => readonly RoomEvent[]): Promise<void> {
    if (key !== null && seatOf(this.state, key) !== null) this.#attendance.see(key, this.#around.time.now());
    await this.journal.change(() => {
      checkOpen(this.state);
      return withRanking(this.state, decide(this.#live()));
    });
  }

  /** Counts the holder of a new token as present, until their stream opens. */
  welcome(key: string): void {
    this.#attendance.see(key, this.#around.time.now());
    this.#recount();
  }

  viewFor(key: string | null): RoomView {
    return { ...sharedViewOf(this.#live(), this.chatOff), ...ownViewOf(this.#live(), key) };
  }

  ownView(key: string | null): string {
    return JSON.stringify(ownViewOf(this.#live(), key));
  }

  /** Opens a stream. A person who had gone gets their seat back from its stand-in. */
  subscribe(sink: Sink, subscription: Subscription, onClosed: () => void): Stream {
    const seat = seatOf(this.state, subscription.key);
    if (seat !== null && isStoodIn(this.state, seat) && !isConnected(this.#live(), seat)) {
      this.#inBackground(({ room }) =>
        room.game?.state.wait && !room.game.steppedAway.has(seat) ? handBack(room, seat) : [],
      );
    }
    const stream = new Stream(this, sink, this.#around.time, subscription, onClosed);
    this.streams.add(stream);
    if (this.#closed) stream.end();
    else this.#recount();
    return stream;
  }

  unsubscribe(stream: Stream): void {
    this.streams.delete(stream);
    this.touch();
    this.#recount();
  }

  /** Takes another process's report of who is here, and answers one that has just arrived. */
  hear(process: string, report: Report): void {
    if (this.#attendance.hear(process, report, this.#around.time.now())) this.#reportedAt = -Infinity;
    this.#review();
  }

  /** Reads what other processes have written, trying until the store answers. */
  refresh(): void {
    this.#reportedAt = -Infinity;
    this.journal
      .catchUp()
      .catch(() => this.#around.time.after(RETRY_MS, () => this.#closed || this.refresh()));
  }

  /** Closes the room, and stores its game's time as standing still. Any other process with players starts it again. */
  async shutDown(): Promise<void> {
    this.close();
    if (!this.isAttended || this.state.closed) return;
    await this.journal.change(() => countingTime(this.#live(), false));
  }

  /** Ends every stream and stops the timer. */
  close(): void {
    this.#closed = true;
    this.#cancelTimer();
    for (const stream of this.streams) stream.end();
    this.#around.forget(this);
  }

  #live(): LiveRoom {
    return { room: this.state, attendance: this.#attendance, now: this.#around.time.now() };
  }

  #recount(): void {
    this.#reportedAt = -Infinity;
    this.#review();
  }

  /** Brings the streams, the other processes and the timer up to date. */
  #review(): void {
    const live = this.#live();
    this.#takeAttendance(live);
    if (this.#closed) return;
    if (this.state.closed) return this.close();
    this.deadline = deadlineOf(live);
    this.timer = timerOf(live);
    const view = JSON.stringify(sharedViewOf(live, this.chatOff));
    // The streams compare it with what they last sent, which is quickest if it is the very same string.
    if (view !== this.sharedView) this.sharedView = view;
    for (const stream of [...this.streams]) stream.flush();

    const idleAt = this.streams.size > 0 ? Infinity : this.#usedAt + PATIENCE.idleRoom;
    const reportAt = this.streams.size > 0 ? this.#reportedAt + REPORT_MS : Infinity;
    const duty = this.#thought?.command === null ? null : nextDuty(live, this.#around.limits);
    const dutyAt = Math.max(duty?.at ?? Infinity, this.#restingUntil);
    const at = Math.min(idleAt, reportAt, dutyAt, nextTurningPoint(live, gatheredAt(this.state)));
    this.#cancelTimer();
    this.#cancelTimer = this.#around.time.after(Math.max(at - live.now, 0), () => this.#wake(dutyAt));
  }

  #takeAttendance(live: LiveRoom): void {
    const { room, attendance, now } = live;
    const keys = room.seats.flatMap((occupant) => occupant?.key ?? []);
    const seated = [...this.streams].flatMap(({ key }) => (key !== null && keys.includes(key) ? key : []));
    attendance.count([...new Set(seated)], this.streams.size - seated.length, now);
    attendance.tidy(keys, now);
    attendance.attend(isAttended(live), now);
    if (now < this.#reportedAt + REPORT_MS) return;
    this.#reportedAt = now;
    this.#around.report(room.id, attendance.report(keys));
  }

  #wake(dutyAt: number): void {
    const { time, limits } = this.#around;
    if (this.streams.size === 0 && time.now() >= this.#usedAt + PATIENCE.idleRoom) return this.close();
    if (time.now() < dutyAt) return this.#review();
    this.#restingUntil = time.now() + SHORTEST_REST_MS;
    this.#inBackground((live) => {
      const duty = nextDuty(live, limits);
      if (!duty || duty.at > live.now) return [];
      const events = duty.events((question) => this.#ask(question));
      this.#restingUntil = time.now() + Math.max((time.now() - live.now) * REST_FACTOR, SHORTEST_REST_MS);
      return events;
    });
  }

  /** People can chat, build and trade while a computer player thinks. If the game moves on meanwhile, it is asked again. */
  #ask(question: Question): Command | null {
    const entries = this.state.game?.entries.length ?? 0;
    if (this.#thought?.entries === entries) return this.#thought.command;
    const answer = this.#around.think(question);
    if ('command' in answer) return answer.command;
    this.#thought = { entries, command: null };
    answer.then(
      ({ command }) => {
        this.#thought = { entries, command };
        this.#review();
      },
      (error) => {
        this.#thought = null;
        this.#recover(error);
      },
    );
    return null;
  }

  #inBackground(decide: (live: LiveRoom) => readonly RoomEvent[]): void {
    this.change(null, decide).catch((error) => this.#recover(error));
  }

  #recover(error: unknown): void {
    if (this.#closed) return;
    const storeIsDown = error instanceof RoomError && error.code === 'unavailable';
    if (!storeIsDown)
      this.#around.log('error', 'duty-failed', { room: roomLabel(this.state.id), cause: causeOf(error) });
    this.#restingUntil = this.#around.time.now() + (storeIsDown ? RETRY_MS : PATIENCE.absence);
    this.#review();
  }
}
