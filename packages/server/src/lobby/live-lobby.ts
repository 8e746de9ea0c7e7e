import type { ServerResponse } from 'node:http';
import { setImmediate as othersTurn } from 'node:timers/promises';
import { HEARTBEAT_MS } from '@freehold/protocol';
import type { Time } from '@freehold/table/remote';
import { PATIENCE, type Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import { LOBBY_TOPIC, type Store } from '../store/store.ts';
import { unavailable } from '../store/unavailable.ts';
import { readLobby, renewListings } from './listings.ts';

/** What a lobby needs from its server. */
interface Surroundings {
  readonly store: Store;
  readonly time: Time;
  readonly log: Log;
  readonly limits: Limits;
  /** The listed rooms that this process can vouch for. */
  inUse(): readonly string[];
}

interface Visitor {
  sent: string;
  /** When it last had room for more. */
  readyAt: number;
}

/** However fast the lobby changes, its visitors are sent it this often at most. */
const SENDING_MS = 1000;
const SENT_AT_ONCE = 25;

/** The lobby as one process shows it: read from the store once for each change, however many are looking. */
export class LiveLobby {
  readonly #around: Surroundings;
  readonly #visitors = new Map<ServerResponse, Visitor>();
  #json: Promise<string> | null = null;
  #sentAt = -Infinity;
  #cancelSending: (() => void) | null = null;
  #cancelBeat: () => void;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#cancelBeat = around.time.after(HEARTBEAT_MS, () => this.#beat());
    void around.store.follow(LOBBY_TOPIC);
  }

  get visitors(): number {
    return this.#visitors.size;
  }

  /** The lobby as it is now. */
  json(): Promise<string> {
    const { store, time, limits, log } = this.#around;
    return (this.#json ??= readLobby(store.database, time.now(), limits.listedPerAddress).catch((error) => {
      this.#json = null;
      return unavailable(error, log);
    }));
  }

  /** The store no longer holds what was last read. */
  changed(): void {
    const { time } = this.#around;
    this.#json = null;
    if (this.#visitors.size === 0) return;
    this.#cancelSending ??= time.after(Math.max(this.#sentAt + SENDING_MS - time.now(), 0), () => {
      this.#cancelSending = null;
      this.#sentAt = time.now();
      this.#sendToAll().catch(() => {});
    });
  }

  /** Sends a visitor the lobby as it was just read, and then each change. */
  admit(response: ServerResponse, json: string): void {
    response.on('close', () => this.#visitors.delete(response)).write(lobbyFrame(json));
    this.#visitors.set(response, { sent: json, readyAt: this.#around.time.now() });
    if (this.#json === null) this.changed();
  }

  /** Ends every stream and timer. */
  close(): void {
    this.#cancelBeat();
    this.#cancelSending?.();
    for (const response of this.#visitors.keys()) response.end();
    this.#visitors.clear();
  }

  async #sendToAll(): Promise<void> {
    const json = await this.json();
    const [frame, sentAt] = [Buffer.from(lobbyFrame(json)), this.#sentAt];
    let count = 0;
    for (const [response, visitor] of this.#visitors) {
      if (sentAt !== this.#sentAt) return;
      if (visitor.sent === json || response.writableNeedDrain) continue;
      visitor.sent = json;
      response.write(frame);
      // Games must not wait for hundreds of visitors.
      if (++count % SENT_AT_ONCE === 0) await othersTurn();
    }
  }

  /** Listings run out with no word of it, so the lobby is read again whatever has been heard. */
  #beat(): void {
    const { store, time, inUse } = this.#around;
    const now = time.now();
    this.#cancelBeat = time.after(HEARTBEAT_MS, () => this.#beat());
    for (const [response, visitor] of this.#visitors) {
      if (!response.writableNeedDrain) {
        visitor.readyAt = now;
        response.write(':\n\n');
      } else if (now >= visitor.readyAt + PATIENCE.slowReader) response.destroy();
    }
    this.#json = null;
    // Listings outlast several tries, so one that fails costs nothing.
    renewListings(store.database, inUse(), now).then(
      () => this.changed(),
      () => {},
    );
  }
}

/** The event that holds the whole lobby. */
export function lobbyFrame(json: string): string {
  return `event: lobby\ndata: ${json}\n\n`;
}
