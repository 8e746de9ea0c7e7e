import type { RecordHeader } from '@freehold/engine';
import { asStored } from '@freehold/formats';
import { HEARTBEAT_MS, type StreamEvents } from '@freehold/protocol';
import { isTimeUp, timeLeft, type Timer } from '@freehold/table';
import type { Time } from '@freehold/table/remote';
import { PATIENCE } from '../limits.ts';
import type { Deadline } from './duties.ts';
import { isInsider, type RoomState } from './state.ts';

/** Where a stream's text goes. */
export interface Sink {
  /** Gives `false` if it wants no more until it has drained. */
  write(text: string): boolean;
  end(): void;
  destroy(): void;
}

/** What a client asks to be sent. */
export interface Subscription {
  readonly key: string | null;
  /** The last step that it holds, or `null` if it lacks even the header. */
  readonly step: number | null;
  /** The last line of chat that it holds. */
  readonly line: number;
  /** Ends the stream as soon as it has caught up. */
  readonly once: boolean;
}

/** What a stream reads from. */
export interface Feed {
  readonly state: RoomState;
  readonly deadline: Deadline | null;
  readonly timer: Timer | null;
  readonly chatOff: boolean;
  /** The room's view in two objects of JSON: the part that all are sent, and a key's own. */
  readonly sharedView: string;
  ownView(key: string | null): string;
  unsubscribe(stream: Stream): void;
}

const CHUNK_LENGTH = 16_384;

/**
 * One client's server-sent events. It keeps its place in the room's history and nothing else, so a reader that falls
 * behind costs no memory until it is dropped.
 */
export class Stream {
  readonly key: string | null;
  readonly #once: boolean;
  /** How many entries have been sent; `null` before the header. */
  #entries: number | null;
  #line: number;
  #sentShared = '';
  #sentOwn = '';
  #sentAt: number;
  #sentDeadline: Deadline | null = null;
  #sentTimer = '';
  #status: 'open' | 'blocked' | 'closed' = 'open';
  #cancelTimer = (): void => {};
  readonly #feed: Feed;
  readonly #sink: Sink;
  readonly #time: Time;
  readonly #onClosed: () => void;

  constructor(
    feed: Feed,
    sink: Sink,
    time: Time,
    { key, step, line, once }: Subscription,
    onClosed: () => void,
  ) {
    this.#feed = feed;
    this.#sink = sink;
    this.#time = time;
    this.#onClosed = onClosed;
    this.key = key;
    this.#once = once;
    this.#line = line;
    this.#sentAt = time.now();
    this.#awaitQuiet();
    this.#entries = step === null ? null : (feed.state.game?.entriesAtStep[step] ?? null);
  }

  /** Sends whatever the client lacks, for as long as it keeps up. */
  flush(): void {
    while (this.#status === 'open') {
      const record = this.#recordFrames();
      if (record.length < CHUNK_LENGTH) {
        this.#send(record + this.#roomFrames());
        if (this.#once) this.end();
        return;
      }
      this.#send(record);
    }
  }

  /** The sink can take more. */
  drained(): void {
    if (this.#status !== 'blocked') return;
    this.#status = 'open';
    this.#awaitQuiet();
    this.flush();
  }

  /** Ends the stream from this side. The client will come back for the rest. */
  end(): void {
    if (this.#status === 'closed') return;
    this.closed();
    this.#sink.end();
  }

  /** The client has gone. */
  closed(): void {
    if (this.#status === 'closed') return;
    this.#status = 'closed';
    this.#cancelTimer();
    this.#onClosed();
    this.#feed.unsubscribe(this);
  }

  #send(text: string): void {
    if (text === '') return;
    this.#sentAt = this.#time.now();
    if (this.#sink.write(text)) return;
    this.#status = 'blocked';
    this.#awaitQuiet();
  }

  #awaitQuiet(): void {
    this.#cancelTimer();
    this.#cancelTimer =
      this.#status === 'blocked'
        ? this.#time.after(PATIENCE.slowReader, () => {
            this.closed();
            this.#sink.destroy();
          })
        : this.#time.after(this.#sentAt + HEARTBEAT_MS - this.#time.now(), () => this.#beat());
  }

  /** A send leaves the timer as it is, which spares every command some work. */
  #beat(): void {
    if (this.#time.now() >= this.#sentAt + HEARTBEAT_MS) this.#send(':\n\n');
    this.#awaitQuiet();
  }

  #recordFrames(): string {
    const { game } = this.#feed.state;
    if (!game) return '';
    let text = this.#entries === null ? `id: 0\n${frame('header', asSent(game.header))}` : '';
    this.#entries ??= 0;
    while (this.#entries < game.entries.length && text.length < CHUNK_LENGTH) {
      const { step, json } = game.entries[this.#entries++];
      text += `${step === null ? 'event: note' : `id: ${step}\nevent: step`}\ndata: ${json}\n\n`;
    }
    return text;
  }

  #roomFrames(): string {
    const { deadline, sharedView: shared } = this.#feed;
    let text = this.#chatFrames();
    if (deadline?.seat !== this.#sentDeadline?.seat || deadline?.at !== this.#sentDeadline?.at) {
      text += frame('clock', deadline && { seat: deadline.seat, msLeft: deadline.at - this.#time.now() });
      this.#sentDeadline = deadline;
    }
    text += this.#timerFrame();
    const own = this.#feed.ownView(this.key);
    if (shared === this.#sentShared && own === this.#sentOwn) return text;
    [this.#sentShared, this.#sentOwn] = [shared, own];
    return `${text}event: room\ndata: ${shared.slice(0, -1)},${own.slice(1)}\n\n`;
  }

  #chatFrames(): string {
    const { state, chatOff } = this.#feed;
    const [sent, last] = [this.#line, state.chat.at(-1)?.line ?? 0];
    if (last === sent || !isInsider(state, this.key)) return '';
    this.#line = last;
    const lines = state.chat.filter(({ line, name }) => line > sent && (name === null || !chatOff));
    return lines.map((line) => frame('chat', line)).join('');
  }

  /** A running timer is stored again and again, which is no news while it would still run out at the same moment. */
  #timerFrame(): string {
    const { timer } = this.#feed;
    const course = timer
      ? timer.since === null
        ? `at ${timer.left}`
        : `until ${timer.since + timer.left}`
      : '';
    if (course === this.#sentTimer) return '';
    this.#sentTimer = course;
    if (!timer) return frame('timer', null);
    const msLeft = Math.max(timeLeft(timer, this.#time.now()), isTimeUp(timer) ? 0 : 1);
    return frame('timer', { msLeft, running: timer.since !== null });
  }
}

/** A client saves the header as it comes, and an older one could not open options that it does not know. */
function asSent(header: RecordHeader): RecordHeader {
  return { ...header, position: asStored(header.position) };
}

function frame<Name extends keyof StreamEvents>(name: Name, data: StreamEvents[Name]): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}
