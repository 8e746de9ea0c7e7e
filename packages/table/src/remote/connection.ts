import { t } from '@freehold/i18n';
import { HEARTBEAT_MS, RoomError, type StreamEvents } from '@freehold/protocol';
import { createParser } from 'eventsource-parser';
import { request } from './requests.ts';
import type { Time } from './time.ts';

/** One event of a stream: by default, of a room's. */
export type StreamEvent<Events = StreamEvents> = {
  [Name in keyof Events]: { readonly name: Name; readonly data: Events[Name] };
}[keyof Events];

/** What a connection needs from its client. */
interface Follower<Events> {
  /** The event whose first coming says that a stream has caught up. */
  readonly caughtUp: keyof Events;
  /** What to ask for, and the last step that the client holds. */
  place(): { readonly url: string; readonly token?: string; readonly step?: number };
  /** Takes events that came together. The first batch of each stream holds all that the client lacked. */
  receive(events: readonly StreamEvent<Events>[], isFirst: boolean): void;
  /** The stream broke. The connection tries again, unless the server has no such thing. */
  fail(error: RoomError): void;
}

/** A stream, kept open. */
export interface Connection {
  /** Drops the stream, and asks for a new one at once. */
  restart(): void;
  /** Restarts unless the stream is known to be alive. */
  wake(): void;
  /** Changes between holding a stream open and asking for news every second or so. */
  setPolling(polling: boolean): void;
  /** Asks for news now, if it is polling. */
  hurry(): void;
  close(): void;
}

const POLL_MS = 1200;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 4000;
/** A stream that has not caught up after this long a silence is taken to be held back by a proxy. */
const OPENING_MS = 3000;
/** How long to ask for news instead, before trying a stream again. */
const HELD_BACK_MS = 300_000;
const SILENCE_MS = 2 * HEARTBEAT_MS + 5000;

/** Whether a failure says that the server has no such thing, so that to ask again is of no use. */
export function isFinal({ code }: RoomError): boolean {
  return code === 'not-found' || code === 'turned-off';
}

/** Follows a room, or the lobby, for as long as it exists, through dropped streams, restarts and sleep. */
export function follow<Events>(follower: Follower<Events>, time: Time): Connection {
  let attempt: AbortController | null = null;
  let cancelTimer = (): void => {};
  let polling = false;
  let closed = false;
  let failures = 0;
  let heardAt = 0;
  let heldBackUntil = 0;

  const isAsking = (): boolean => polling || time.now() < heldBackUntil;

  function schedule(ms: number, task: () => void): void {
    cancelTimer();
    cancelTimer = time.after(ms, task);
  }

  function stop(): void {
    cancelTimer();
    attempt?.abort();
    attempt = null;
  }

  function restart(): void {
    stop();
    if (closed) return;
    const own = (attempt = new AbortController());
    read(own).then(
      () => own === attempt && pause(),
      (error) => own === attempt && retry(error),
    );
  }

  function pause(): void {
    attempt = null;
    schedule(POLL_MS, restart);
  }

  function askInstead(): void {
    heldBackUntil = time.now() + HELD_BACK_MS;
    restart();
  }

  function retry(thrown?: unknown): void {
    stop();
    heldBackUntil = 0;
    const error =
      thrown instanceof RoomError ? thrown : new RoomError('unreachable', t`The connection was lost.`);
    closed = isFinal(error);
    // Chance spreads out the clients of a server that has just come back.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS) * (0.5 + Math.random() / 2);
    schedule(delay, restart);
    follower.fail(error);
  }

  async function read({ signal }: AbortController): Promise<void> {
    const { url, token, step } = follower.place();
    const once = isAsking();
    let isFirst = true;
    const awaitMore = (): void =>
      isFirst && !once ? schedule(OPENING_MS, askInstead) : schedule(SILENCE_MS, retry);
    awaitMore();
    const { body } = await request(once ? `${url}${url.includes('?') ? '&' : '?'}once` : url, token, {
      headers: step === undefined ? {} : { 'last-event-id': String(step) },
      signal,
    });
    const events: StreamEvent<Events>[] = [];
    const parser = createParser({
      onEvent: ({ event, data }) =>
        events.push({ name: event, data: JSON.parse(data) } as StreamEvent<Events>),
    });
    const reader = (body as ReadableStream<Uint8Array>).getReader();
    const decoder = new TextDecoder();
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      heardAt = time.now();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      const wasFirst = isFirst;
      isFirst &&= !events.some(({ name }) => name === follower.caughtUp);
      awaitMore();
      if (isFirst || events.length === 0) continue;
      failures = 0;
      follower.receive(events.splice(0), wasFirst);
    }
    if (!once || isFirst) throw new Error('The stream ended.');
  }

  restart();
  return {
    restart,
    wake() {
      if (!attempt || failures > 0) return restart();
      if (heardAt > 0 && time.now() - heardAt > HEARTBEAT_MS + 2000) retry();
    },
    setPolling(next) {
      if (next === polling) return;
      polling = next;
      restart();
    },
    hurry: () => void (isAsking() && restart()),
    close() {
      closed = true;
      stop();
    },
  };
}
