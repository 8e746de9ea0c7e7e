import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import type { StoreListener } from '../store/store.ts';
import type { RoomEvent } from './events.ts';
import { Room, type Surroundings } from './room.ts';
import { newRoomId, ROOM_ID } from './secrets.ts';
import { checkOpen, isListed, phaseOf } from './state.ts';

/** New rooms leave some memory for the games that people come back to. */
const SHARE_FOR_NEW_ROOMS = 0.75;

/** The rooms that one process has in memory. Each is read from the store when it is asked for, and leaves when idle. */
export class Rooms implements StoreListener {
  readonly #rooms = new Map<string, { readonly room: Room; readonly loaded: Promise<void> }>();
  readonly #around: Surroundings;
  readonly #process = newRoomId();

  constructor(given: Omit<Surroundings, 'report' | 'forget'>) {
    const { store } = given;
    this.#around = {
      ...given,
      report: (id, report) => store.tell(id, { process: this.#process, report }),
      forget: (room) => {
        const { id } = room.state;
        if (this.#rooms.get(id)?.room !== room) return;
        this.#rooms.delete(id);
        store.unfollow(id);
      },
    };
  }

  get size(): number {
    return this.#rooms.size;
  }

  appended(id: string, sequence: number): void {
    const room = this.#rooms.get(id)?.room;
    room?.journal.catchUp(sequence).catch(() => room.refresh());
  }

  told(id: string, message: string): void {
    const { process, report } = JSON.parse(message);
    if (process !== this.#process) this.#rooms.get(id)?.room.hear(process, report);
  }

  reconnected(): void {
    for (const { room } of this.#rooms.values()) room.refresh();
  }

  /** The listed rooms that are not over, and have a player there. */
  listedInUse(): string[] {
    return [...this.#rooms].flatMap(([id, { room }]) =>
      room.isAttended && isListed(room.state) && phaseOf(room.state) !== 'over' ? id : [],
    );
  }

  /** Stores a new room, unless there is one with that id. */
  async create(id: string, events: readonly RoomEvent[]): Promise<Room> {
    if (this.#rooms.has(id)) return this.find(id);
    return this.#admit(id, SHARE_FOR_NEW_ROOMS, async (room) => {
      // A pruned room has lost its first row, whose place must not be taken again.
      await room.journal.catchUp();
      await room.change(null, ({ room }) => (room.sequence === 0 ? events : []));
    });
  }

  /** The room with an id; a refusal if there is none. */
  async find(id: string): Promise<Room> {
    const known = this.#rooms.get(id);
    if (known) {
      known.room.touch();
      await known.loaded;
      checkOpen(known.room.state);
      return known.room;
    }
    const missing = new RoomError('not-found', t`There is no such room. Check that the link is whole.`);
    if (!ROOM_ID.test(id)) throw missing;
    return this.#admit(id, 1, async (room) => {
      await room.journal.catchUp();
      if (room.state.sequence === 0) throw missing;
      checkOpen(room.state);
    });
  }

  /** Ends every stream and timer. A game's time that cannot be stored stands where it last was. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#rooms.values()].map(({ room }) => room.shutDown()));
  }

  async #admit(id: string, share: number, load: (room: Room) => Promise<void>): Promise<Room> {
    const { limits } = this.#around;
    let weight = 0;
    for (const { room } of this.#rooms.values()) weight += room.state.weight;
    if (this.#rooms.size >= limits.rooms || weight >= share * limits.roomWeight) {
      throw new RoomError(
        'too-many',
        t`This server has all the rooms that it can hold. Try again in a few minutes.`,
      );
    }
    const room = new Room(id, this.#around);
    // Listening comes first, so that no row falls between what is read and what is heard.
    const loading = this.#around.store.follow(id).then(() => load(room));
    const loaded = loading.catch((error) => {
      room.close();
      throw error;
    });
    this.#rooms.set(id, { room, loaded });
    await loaded;
    return room;
  }
}
