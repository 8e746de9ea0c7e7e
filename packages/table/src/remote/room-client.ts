import { isStep, type Command, type Entry, type GameRecord, type Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import {
  CHAT_LINES_KEPT,
  RoomError,
  type ActionReply,
  type Guest,
  type RoomAction,
  type RoomLink,
  type RoomView,
  type StreamEvents,
} from '@freehold/protocol';
import { isOnlyBidding } from '../pace.ts';
import { DEFAULT_SETTINGS, type TableSettings } from '../settings.ts';
import type { SendResult } from '../table.ts';
import { REAL_TIME, type Time } from './time.ts';
import type { Timer } from '../timer.ts';
import { follow, type Connection, type StreamEvent } from './connection.ts';
import { deliver, type Persistence } from './delivery.ts';
import { Keyring, type TokenStore } from './keyring.ts';
import { newsIn, timerHeard, type News } from './news.ts';
import { DOUBLE_TAP_MS, mergingPresses, type Merge } from './presses.ts';
import { RemoteTable, type Referee } from './remote-table.ts';
import { isInDoubt, routeOf } from './requests.ts';
import { firstStatus, ratedIn, type RoomStatus } from './room-status.ts';
import { newSecret } from './tokens.ts';

/** How a client behaves. */
export interface RoomClientOptions {
  readonly settings?: Partial<TableSettings>;
  readonly time?: Time;
  /** Where the client looks for a seat if its link holds none, and keeps the one that it gets. */
  readonly tokens?: TokenStore;
  /** Whose seat it looks for; by default, the first that was kept. */
  readonly name?: string;
  readonly ignored?: readonly string[];
}

const TROUBLE_MS = 6000;
const GIVE_UP_MS = 60_000;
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
  readonly #keyring: Keyring;
  readonly #merge: Merge;
  readonly #listeners = new Set<(status: RoomStatus) => void>();
  readonly #closing = new AbortController();
  #status: RoomStatus;
  #table: RemoteTable | null = null;
  #timer: Timer | null = null;
  #steppedAt = 0;
  #cancelTrouble = (): void => {};

  constructor(link: RoomLink, { settings, time = REAL_TIME, tokens, name, ignored }: RoomClientOptions = {}) {
    this.#settings = { ...DEFAULT_SETTINGS, ...settings };
    this.#time = time;
    this.#keyring = new Keyring(link.room, tokens, name);
    this.#merge = mergingPresses(time);
    const token = link.token ?? this.#keyring.first();
    this.#status = firstStatus({ ...link, token }, ignored);
    this.connection = this.#stream = follow<StreamEvents>(
      {
        caughtUp: 'room',
        place: () => ({
          url: routeOf(link, `events?line=${this.#status.chat.at(-1)?.line ?? 0}`),
          token: this.#status.link.token,
          step: this.#table?.view().state.step,
        }),
        receive: (events, isFirst) => this.#receive(events, isFirst),
        fail: ({ code, message }) => {
          const connection =
            code === 'not-found' ? 'missing' : this.#status.room ? 'catching-up' : 'connecting';
          this.#cancelTrouble();
          const outlook = connection === 'catching-up' ? t` Reconnecting: you will miss nothing.` : '';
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
    await this.#merge(guest, 0, () => this.#claim('seats', guest));
    const before = this.#status.room;
    await this.until(({ room, trouble }) => trouble ?? (room && (room !== before || room.you !== null)));
  }

  /** Carries on as the holder of a token. Says whether that is a change. */
  useToken(token: string): boolean {
    if (token === this.#status.link.token) return false;
    this.#update({ link: { ...this.#status.link, token } });
    this.#stream.restart();
    return true;
  }

  /** The token for each seat that this device holds, whether or not this client plays it. */
  seatsHeld(): ReadonlyMap<Seat, string> {
    return this.#status.room ? this.#keyring.held(this.#status.room) : new Map();
  }

  /** Takes up a seat that this device has come to hold, if this client has none. */
  lookForSeat(): void {
    if (this.#status.room) this.#takeSpare(this.#status.room);
  }

  /** Hides someone's chat from this person, or shows it again. */
  ignore(name: string, isIgnored: boolean): void {
    const others = this.#status.ignored.filter((one) => one !== name);
    this.#update({ ignored: isIgnored ? [...others, name] : others });
  }

  /** Carries on as a spectator who never had a seat, now and at the next visit. One removed or muted stays so. */
  forgetLostSeat(): void {
    const { room, link } = this.#status;
    if (room?.you !== null || room.removed || room.muted) return;
    this.#keyring.prune(room);
    this.#update({ link: { ...link, token: undefined } });
  }

  /** Asks something of the room, once for any repeats within `graceMs`. A refusal is thrown as a `RoomError`. */
  act(action: RoomAction, graceMs = 0): Promise<ActionReply> {
    const request = async (): Promise<ActionReply> => {
      if (action.action === 'reissue' && action.seat === this.#status.room?.you)
        return this.#claim('actions', action);
      const token = action.action === 'reissue' ? newSecret() : undefined;
      const reply = await this.#post<ActionReply>('actions', { ...action, token });
      this.#stream.hurry();
      return reply;
    };
    // A second tap on a seat that has been removed finds another name there.
    return action.action === 'add-seat'
      ? request()
      : this.#merge({ ...action, name: null }, graceMs, request);
  }

  /** Asks something of the room at the press of a button, and shows any refusal as `trouble` for a while. */
  ask(action: RoomAction): Promise<ActionReply | null> {
    return this.act(action, DOUBLE_TAP_MS).catch((error: RoomError) => {
      this.#showTrouble(error.message);
      return null;
    });
  }

  /** The person has seen what they missed. */
  dismissMissed(): void {
    this.#update({ missed: null });
  }

  /** Disconnects for good. The seat stays this token's, unless a quick match would then start without its player. */
  close(): void {
    if (this.#closing.signal.aborted) return;
    const { room } = this.#status;
    if (room?.match && room.phase === 'lobby' && room.you !== null) void this.ask({ action: 'leave' });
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

  #post<Reply>(route: string, body: object, goesOn?: Persistence['goesOn'], former?: string): Promise<Reply> {
    const { link } = this.#status;
    return deliver(routeOf(link, route), link.token ?? former, body, {
      time: this.#time,
      closing: this.#closing.signal,
      goesOn,
    });
  }

  /** Asks that a new token hold this client's seat. The room may show that it does before any answer comes. */
  async #claim(route: string, body: object): Promise<ActionReply> {
    const token = newSecret();
    const former = this.#status.room ? this.#keyring.former(this.#status.room) : undefined;
    this.#keyring.offer(token, this.#status.link.token);
    await this.#post(route, { ...body, token }, undefined, former).catch((error: RoomError) => {
      if (token === this.#status.link.token) return;
      if (!isInDoubt(error)) this.#keyring.withdraw(token);
      throw error;
    });
    this.useToken(token);
    return { token };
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
    if (news.room && this.#takeSpare(news.room)) return;
    const wasDown = before.connection !== 'live';
    const deadline = news.clock && { seat: news.clock.seat, at: this.#time.now() + news.clock.msLeft };
    const missedSteps = wasDown && !news.header && news.entries.some(isStep);
    const sameRoom = !news.room || JSON.stringify(news.room) === JSON.stringify(before.room);
    const timer = this.#timer;
    if (news.timer !== undefined || isFirst)
      this.#timer = timerHeard(news.timer ?? null, timer, this.#time.now());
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
    if (news.room) this.#keepSeat(news.room, before);
    if (news.room?.ranked && !before.rated && (!before.room?.ranked || wasDown))
      void ratedIn(news.room, before.link.origin).then((rated) => rated && this.#update({ rated }));
    if (news.header) this.#open({ header: news.header, entries: news.entries });
    else if (news.entries.length > 0) this.#table?.append(news.entries, wasDown || this.#isRushed(news));
    else if (wasDown || !sameRoom || timer !== this.#timer) this.#table?.tell({ kind: 'status' });
    this.#update({ table: this.#table }, false);
  }

  /** Carries on with another of this device's tokens, if that holds a seat and the present one does not. */
  #takeSpare(room: RoomView): boolean {
    const spare = room.you === null && this.#keyring.spare(room);
    return Boolean(spare) && this.useToken(spare as string);
  }

  #keepSeat(room: RoomView, { room: before, link }: RoomStatus): void {
    if (room.you !== null) this.#keyring.confirm(room, link.token as string);
    else if (room.phase === 'lobby' && before && before.you !== null) this.forgetLostSeat();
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
      timer: () => this.#timer,
      send: (command, step) => this.#send(command, step),
      ask: async (action) => void (await this.ask(action)),
      close: () => this.close(),
    };
    this.#table = new RemoteTable(record, this.#settings, referee, this.#time);
  }

  async #send(command: Command, step: number): Promise<SendResult> {
    const giveUpAt = this.#time.now() + GIVE_UP_MS;
    let troubled = false;
    const goesOn = (error: RoomError): boolean => {
      if (!(isInDoubt(error) || error.code === 'too-fast') || this.#time.now() >= giveUpAt) return false;
      this.#showTrouble(t`${error.message} Trying again…`);
      return (troubled = true);
    };
    try {
      const played = await this.#post<{ step: number }>('commands', { command, step }, goesOn);
      this.#stream.hurry();
      await this.until(({ table }) => (table?.view().state.step ?? 0) >= played.step);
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
