import { formatRoomLink } from '@freehold/protocol';
import { RoomClient, type RoomStatus } from '@freehold/table/remote';
import { on } from 'svelte/events';
import { goto } from '$app/navigation';
import { isUnstored, KEPT_TOKENS } from './seat-tokens.ts';
import { shareStreams } from './share-streams.ts';

/** This tab's visit to a room: its client, kept awake, and the seat that it holds, kept for next time. */
export class Visit {
  readonly client: RoomClient;
  status: RoomStatus;

  /** This browser cannot remember the seat. */
  isUnkept = $state(false);
  /** The last line of chat that has been on screen. */
  lastRead = $state(0);
  /** A half-typed line of chat, which outlives the panel that it is typed in. */
  unsent = $state('');

  readonly #stops: (() => void)[];

  /** A seat link's token comes before the one that this browser has kept. */
  constructor(room: string, linked?: string) {
    const { origin } = location;
    const client = (this.client = new RoomClient({ origin, room, token: linked }, { tokens: KEPT_TOKENS }));
    this.status = $state.raw(client.status());
    const wake = (): void => client.connection.wake();
    this.#stops = [
      client.subscribe((status) => this.#see(status)),
      shareStreams(client.connection.setPolling),
      on(document, 'visibilitychange', wake),
      on(window, 'online', wake),
      on(window, 'storage', () => client.lookForSeat()),
    ];
  }

  /** The room's link at some origin; with a token, a seat's. */
  linkAt(origin: string, token?: string): string {
    return formatRoomLink({ origin, room: this.status.link.room, token });
  }

  /** Goes to the room of the next game, and opens it if nobody has yet. */
  async rematch(): Promise<void> {
    const { room, link } = this.status;
    const next = room?.rematch ?? (await this.client.ask({ action: 'rematch' }))?.room;
    if (next) await goto(formatRoomLink({ ...link, room: next }));
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.client.close();
  }

  #see(status: RoomStatus): void {
    const { room, link, chat } = status;
    if (!this.status.room) this.lastRead = chat.at(-1)?.line ?? 0;
    if (room?.you !== this.status.room?.you) this.isUnkept = isUnstored(link.room);
    this.status = status;
  }
}
