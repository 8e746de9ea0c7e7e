import { randomUUID } from 'node:crypto';
import { foldRecord, type Command, type GameRecord, type GameState } from '@freehold/engine';
import { parseCommand, parseRecord, type Parsed } from '@freehold/formats';
import { ROOMS_PATH, type RoomView } from '@freehold/protocol';
import { createParser } from 'eventsource-parser';
import { expect, onTestFinished, vi } from 'vitest';

/** A reply's status, beside the fields of its body or of its error. */
export interface Reply {
  readonly status: number;
  readonly [field: string]: unknown;
}

/** An open stream, and all that it has sent. */
export interface Listener {
  readonly status: number;
  readonly events: readonly { readonly id?: string; readonly name?: string; readonly data: unknown }[];
  text: string;
  ended: boolean;
  close(): void;
}

/** How tests wait for a condition. */
export const PATIENTLY = { timeout: 60_000, interval: 5 };

/** Makes one request: a POST if it has a body. */
export async function call(
  url: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Reply> {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const { error, ...fields } = await response.json();
  return { ...fields, ...error, status: response.status };
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Error(parsed.problem.message);
  return parsed.value;
}

/** Someone who uses a room's routes directly, with none of the apps' care. */
export class Caller {
  constructor(
    readonly origin: string,
    readonly room: string,
    readonly token?: string,
  ) {}

  get url(): string {
    return `${this.origin}${ROOMS_PATH}/${this.room}`;
  }

  get headers(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  /** The same person, calling another process. */
  at({ url }: { readonly url: string }): Caller {
    return new Caller(url, this.room, this.token);
  }

  /** The holder of another token, or with none a spectator. */
  as(token?: string): Caller {
    return new Caller(this.origin, this.room, token);
  }

  post(route: string, body: unknown): Promise<Reply> {
    return call(`${this.url}/${route}`, body, this.headers);
  }

  act(action: string, fields: object = {}): Promise<Reply> {
    return this.post('actions', { action, ...fields });
  }

  /** Seats a guest in this room. */
  async invite(name: string): Promise<Caller> {
    const reply = await this.post('seats', { name });
    expect(reply).toMatchObject({ status: 201 });
    return this.as(reply.token as string);
  }

  async view(): Promise<RoomView> {
    return (await call(this.url, undefined, this.headers)) as unknown as RoomView;
  }

  async record(): Promise<GameRecord> {
    return valueOf(parseRecord(await (await fetch(`${this.url}/record`)).text())).record;
  }

  async state(): Promise<GameState> {
    return foldRecord(await this.record());
  }

  /** Sends a command, or this person's own in the game's notation: against the present step, unless told otherwise. */
  async send(
    command: Command | string,
    { step, id = randomUUID() }: { step?: number; id?: string } = {},
  ): Promise<Reply> {
    if (typeof command !== 'string' && step !== undefined)
      return this.post('commands', { id, step, command });
    const [state, { you }] = await Promise.all([this.state(), this.view()]);
    const typed = (text: string): Command =>
      valueOf(parseCommand(`${state.players[you ?? 0].name}: ${text}`, state));
    return this.send(typeof command === 'string' ? typed(command) : command, {
      step: step ?? state.step,
      id,
    });
  }

  /** Opens the room's stream until the test ends, and waits for it to catch up. */
  async listen(headers: Record<string, string> = {}): Promise<Listener> {
    const closing = new AbortController();
    const { signal } = closing;
    const { status, body } = await fetch(`${this.url}/events`, {
      headers: { ...this.headers, ...headers },
      signal,
    });
    const events: Listener['events'][number][] = [];
    const listener = { status, events, text: '', ended: false, close: () => closing.abort() };
    const parser = createParser({
      onEvent: ({ id, event, data }) => events.push({ id, name: event, data: JSON.parse(data) }),
    });
    const write = (text: string): void => {
      listener.text += text;
      parser.feed(text);
    };
    void body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(() => {})
      .then(() => (listener.ended = true));
    onTestFinished(listener.close);
    await vi.waitUntil(() => listener.ended || events.some(({ name }) => name === 'room'), PATIENTLY);
    return listener;
  }
}
