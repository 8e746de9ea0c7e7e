import { isStep, type Command, type Entry, type GameRecord, type Seat } from '@freehold/engine';
import { isOnlyBidding } from '../pace.ts';
import { DEFAULT_SETTINGS, type TableSettings } from '../settings.ts';
import type { SendResult, Table } from '../table.ts';
import { follow, type Connection, type StreamEvent } from './connection.ts';
import { deliver } from './delivery.ts';
import type { RoomLink } from './links.ts';
import { newsIn, type News } from './news.ts';
import {
  CHAT_LINES_KEPT,
  RoomError,
  type ActionReply,
  type ChatLine,
  type Guest,
  type RoomAction,
  type RoomView,
  type Ticket,
} from './protocol.ts';
import { RemoteTable, type Referee } from './remote-table.ts';
import { post, routeOf } from './requests.ts';
import { REAL_TIME, type Time } from './time.ts';

/** All that a client knows of its room. A status never changes: the client replaces it. */
export interface RoomStatus {
  /** With a token, once this client has one. */
  readonly link: RoomLink;
  /** `missing` is final: there is no such room. */
  readonly connection: 'connecting' | 'live' | 'catching-up' | 'missing';
  /** What last went wrong, as a sentence, for as long as it matters. */
  readonly trouble: string | null;
  readonly room: RoomView | null;
  /** `null` until the game starts, and then always the same table. */
  readonly table: Table | null;
  readonly chat: readonly ChatLine[];
  /** When the clock runs out, by this machine's time. */
  readonly deadline: { readonly seat: Seat; readonly at: number } | null;
  /** The places in the record of what was played while the connection was down: `from`, up to but not `to`. */
  readonly missed: { readonly from: number; readonly to: number } | null;
}

/** How a client behaves. */
export interface RoomClientOptions {
  readonly settings?: Partial<TableSettings>;
  readonly time?: Time;
}

const TROUBLE_MS = 6000;
/** Bids that come this close together were made by the server, and show as one result. */
const QUICK_BID_MS = 120;
const MOST_STEPS_ANIMATED = 3;

/** One person's place in an online room, from the lobby to the end of the game. It keeps itself connected. */
export class RoomClient {
  /** For a browser to wake the stream, or swap it for polling. */
  readonly connection: Pick<Connection, 'wake' | 'setPolling'>;
  readonly #stream: Connection;
  readonly #settings: TableSettings;
  readonly #time: Time;
  readonly #listeners = new Set<(status: RoomStatus) => void>();
  readonly #closing = new AbortController();
  #status: RoomStatus;
  #table: RemoteTable | null = null;
  #steppedAt = 0;
  #cancelTrouble = (): void => {};

  constructor(link: RoomLink, { settings, time = REAL_TIME }: RoomClientOptions = {}) {
    this.#settings = { ...DEFAULT_SETTINGS, ...settings };
    this.#time = time;
    const nothing = { trouble: null, room: null, table: null, deadline: null, missed: null };
    this.#status = { link, connection: 'connecting', chat: [], ...nothing };
    this.connection = this.#stream = follow(
      {
        place: () => ({
          link: this.#status.link,
          step: this.#table?.view().state.step ?? null,
          line: this.#status.chat.at(-1)?.line ?? 0,
        }),
        receive: (events, isFirst) => this.#receive(events, isFirst),
        fail: ({ code, message }) => {
          const connection =
            code === 'not-found' ? 'missing' : this.#status.room ? 'catching-up' : 'connecting';
          this.#cancelTrouble();
          const outlook = connection === 'catching-up' ? ' Reconnecting: you will miss nothing.' : '';
          this.#update({ connection, trouble: message + outlook, deadline: null });
        },
      },
      time,
    );
  }

  status(): RoomStatus {
    return this.#status;
  }

  /** Calls the listener after every change. Gives the function that stops this. */
  subscribe(listener: (status: RoomStatus) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first status, the present one included, that meets a condition; or once the client closes. */
  until(isMet: (status: RoomStatus) => unknown): Promise<RoomStatus> {
    const { signal } = this.#closing;
    return new Promise((resolve) => {
      const check = (): void => {
        if (!signal.aborted && !isMet(this.#status)) return;
        this.#listeners.delete(check);
        resolve(this.#status);
      };
      this.#listeners.add(check);
      check();
    });
  }

  /** Takes an open seat, and resolves once the room shows it. A refusal is thrown as a `RoomError`. */
  async join(guest: Guest): Promise<void> {
    const { token } = await post<Ticket>(routeOf(this.#status.link, 'seats'), undefined, guest);
    this.useToken(token);
    const before = this.#status.room;
    await this.until(({ room, trouble }) => room !== before || trouble);
  }

  /** Carries on as the holder of a token. */
  useToken(token: string): void {
    this.#update({ link: { ...this.#status.link, token } });
    this.#stream.restart();
  }

  /** Asks something of the room. A refusal is thrown as a `RoomError`. */
  async act(action: RoomAction): Promise<ActionReply> {
    const { link, room } = this.#status;
    const reply = await post<ActionReply>(routeOf(link, 'actions'), link.token, action);
    if (reply.token && action.action === 'reissue' && action.seat === room?.you) this.useToken(reply.token);
    else this.#stream.hurry();
    return reply;
  }

  /** Asks something of the room, and shows any refusal as `trouble` for a while. */
  ask(action: RoomAction): Promise<ActionReply | null> {
    return this.act(action).catch((error: RoomError) => {
      this.#showTrouble(error.message);
      return null;
    });
  }

  /** The person has seen what they missed. */
  dismissMissed(): void {
    this.#update({ missed: null });
  }

  /** Disconnects for good. The seat stays this token's. */
  close(): void {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    this.#stream.close();
    this.#cancelTrouble();
    this.#table?.close();
    this.#update({});
    this.#listeners.clear();
  }

  #update(change: Partial<RoomStatus>, tellTable = true): void {
    const before = this.#status;
    const status = (this.#status = { ...before, ...change });
    if (tellTable && (status.room !== before.room || status.trouble !== before.trouble)) {
      this.#table?.tell({ kind: 'status' });
    }
    for (const listener of [...this.#listeners]) listener(this.#status);
  }

  #showTrouble(trouble: string | null): void {
    if (this.#status.connection !== 'live' || this.#closing.signal.aborted) return;
    this.#cancelTrouble();
    if (trouble) this.#cancelTrouble = this.#time.after(TROUBLE_MS, () => this.#update({ trouble: null }));
    this.#update({ trouble });
  }

  #receive(events: readonly StreamEvent[], isFirst: boolean): void {
    const before = this.#status;
    const held = this.#table?.view().record.entries ?? [];
    const news = newsIn(events, isFirst ? held : []);
    const wasDown = before.connection !== 'live';
    const deadline = news.clock && { seat: news.clock.seat, at: this.#time.now() + news.clock.msLeft };
    const missedSteps = wasDown && !news.header && news.entries.some(isStep);
    const sameRoom = !news.room || JSON.stringify(news.room) === JSON.stringify(before.room);
    // The table reads the room, so that comes first.
    this.#status = {
      ...before,
      connection: 'live',
      trouble: wasDown ? null : before.trouble,
      room: sameRoom ? before.room : (news.room as RoomView),
      chat: news.chat.length > 0 ? [...before.chat, ...news.chat].slice(-CHAT_LINES_KEPT) : before.chat,
      deadline: deadline === undefined && !isFirst ? before.deadline : (deadline ?? null),
      missed: missedSteps ? { from: held.length, to: held.length + news.entries.length } : before.missed,
    };
    if (news.header) this.#open({ header: news.header, entries: news.entries });
    else if (news.entries.length > 0) this.#table?.append(news.entries, wasDown || this.#isRushed(news));
    else if (wasDown || !sameRoom) this.#table?.tell({ kind: 'status' });
    this.#update({ table: this.#table }, false);
  }

  #isRushed({ entries }: News): boolean {
    const quick = this.#time.now() - this.#steppedAt < QUICK_BID_MS;
    this.#steppedAt = this.#time.now();
    const isBidding = (entry: Entry): boolean => isStep(entry) && isOnlyBidding(entry.facts);
    return (
      this.#status.room?.speed === 'instant' ||
      entries.length > MOST_STEPS_ANIMATED ||
      (quick && this.#settings.quickAuctions && entries.every(isBidding))
    );
  }

  #open(record: GameRecord): void {
    if (this.#table) return this.#table.replace(record);
    const referee: Referee = {
      room: () => this.#status.room as RoomView,
      trouble: () => this.#status.trouble,
      send: (command, step) => this.#send(command, step),
      ask: async (action) => void (await this.ask(action)),
      close: () => this.close(),
    };
    this.#table = new RemoteTable(record, this.#settings, referee, this.#time);
  }

  async #send(command: Command, step: number): Promise<SendResult> {
    let troubled = false;
    try {
      const played = await deliver(
        this.#status.link,
        { command, step },
        this.#time,
        this.#closing.signal,
        (error) => {
          troubled = true;
          this.#showTrouble(`${error.message} Trying again…`);
        },
      );
      this.#stream.hurry();
      await this.until(({ table }) => (table?.view().state.step ?? 0) >= played);
      if (this.#status.missed) this.dismissMissed();
      return { ok: true };
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.#stream.wake();
      return { ok: false, message: error.message, refusal: error.refusal };
    } finally {
      if (troubled) this.#showTrouble(null);
    }
  }
}
