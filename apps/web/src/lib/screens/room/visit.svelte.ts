import { formatRoomLink, type Guest } from '@freehold/protocol';
import { RoomClient, type RoomStatus } from '@freehold/table/remote';
import { on } from 'svelte/events';
import { goto } from '$app/navigation';
import { OWN_PROFILE } from '$lib/files/own-profile.ts';
import { store, storedFields } from '$lib/kit/storage.ts';
import { keepScreenToken, screenPath, screenToken } from './screen-tokens.ts';
import { isUnstored, KEPT_TOKENS } from './seat-tokens.ts';
import { shareStreams } from './share-streams.ts';

const IGNORED = 'freehold:ignored:';

/** This tab's visit to a room: its client, kept awake, and the seat that it holds, kept for next time. */
export class Visit {
  readonly client: RoomClient;
  /** This tab is one big screen, which takes no seat. */
  readonly isScreen: boolean;
  status: RoomStatus;

  /** This browser cannot remember the seat. */
  isUnkept = $state(false);
  /** The last line of chat that has been on screen. */
  lastRead = $state(0);
  /** A half-typed line of chat, which outlives the panel that it is typed in. */
  unsent = $state('');

  readonly #stops: (() => void)[];

  /** A seat link's token comes before the one that this browser has kept. */
  constructor(room: string, linked: string | undefined, isScreen: boolean) {
    const link = { origin: location.origin, room, token: isScreen ? screenToken(room) : linked };
    const ignored = [storedFields(IGNORED + room).names].flat().filter((name) => typeof name === 'string');
    const client = (this.client = new RoomClient(link, {
      tokens: isScreen ? undefined : KEPT_TOKENS,
      ignored,
    }));
    this.isScreen = isScreen;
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

  /** Whether this browser's profile has a seat here that another device holds. */
  get isElsewhere(): boolean {
    const { room } = this.status;
    const own = room?.you === null && room.phase !== 'over' && !this.isScreen && OWN_PROFILE.ticket();
    return Boolean(own && room.seats.some(({ profile }) => profile === own.profile));
  }

  /** Takes a seat: by default, the one that this browser's profile has. A refusal is thrown. */
  join(guest: Guest = { name: OWN_PROFILE.ticket()?.name }): Promise<void> {
    return OWN_PROFILE.seat(guest, (known) => this.client.join(known));
  }

  /** Goes to the room of the next game, and opens it if nobody has yet. */
  async rematch(): Promise<void> {
    const { room, link } = this.status;
    const next = room?.rematch ?? (await this.client.ask({ action: 'rematch' }))?.room;
    if (!next) return;
    this.#keepIgnored(next);
    if (this.isScreen && link.token) keepScreenToken(next, link.token);
    await goto(this.isScreen ? screenPath(next) : formatRoomLink({ ...link, room: next }), {
      replaceState: this.isScreen,
    });
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.client.close();
  }

  #see(status: RoomStatus): void {
    const { room, link, chat } = status;
    if (!this.status.room) this.lastRead = chat.at(-1)?.line ?? 0;
    if (room?.you !== this.status.room?.you) this.isUnkept = isUnstored(link.room);
    const isIgnoredAsBefore = status.ignored === this.status.ignored;
    this.status = status;
    if (!isIgnoredAsBefore) this.#keepIgnored(link.room);
  }

  #keepIgnored(room: string): void {
    store(IGNORED + room, JSON.stringify({ names: this.status.ignored }));
  }
}
