import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import type { RoomEvent } from './events.ts';
import { Room, type Surroundings } from './room.ts';
import { newRoomId, ROOM_ID } from './secrets.ts';

/** New rooms leave some memory for the games that people come back to. */
const SHARE_FOR_NEW_ROOMS = 0.75;

/** The rooms that one process has in memory. Each is read from the store when it is asked for, and leaves when idle. */
export class Rooms {
  readonly #rooms = new Map<string, { readonly room: Room; readonly loaded: Promise<void> }>();
  readonly #around: Surroundings;

  constructor(given: Omit<Surroundings, 'report' | 'forget'>) {
    const { store } = given;
    const process = newRoomId();
    this.#around = {
      ...given,
      report: (id, report) => store.tell(JSON.stringify({ process, id, report })),
      forget: (room) =>
        void (this.#rooms.get(room.state.id)?.room === room && this.#rooms.delete(room.state.id)),
    };
    store.listen({
      appended: (id, sequence) => {
        const room = this.#rooms.get(id)?.room;
        room?.journal.catchUp(sequence).catch(() => room.refresh());
      },
      told: (message) => {
        const { process: sender, id, report } = JSON.parse(message);
        if (sender !== process) this.#rooms.get(id)?.room.hear(sender, report);
      },
      reconnected: () => this.#rooms.forEach(({ room }) => room.refresh()),
    });
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** Stores a new room, unless there is one with that id. */
  async create(id: string, events: readonly RoomEvent[]): Promise<Room> {
    if (this.#rooms.has(id)) return this.find(id);
    return this.#admit(id, SHARE_FOR_NEW_ROOMS, (room) =>
      room.change(null, ({ room }) => (room.sequence === 0 ? events : [])),
    );
  }

  /** The room with an id; a refusal if there is none. */
  async find(id: string): Promise<Room> {
    const known = this.#rooms.get(id);
    if (known) {
      known.room.touch();
      await known.loaded;
      return known.room;
    }
    const missing = new RoomError('not-found', t`There is no such room. Check that the link is whole.`);
    if (!ROOM_ID.test(id)) throw missing;
    return this.#admit(id, 1, async (room) => {
      await room.journal.catchUp();
      if (room.state.sequence === 0) throw missing;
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
    const loaded = load(room).catch((error) => {
      room.close();
      throw error;
    });
    this.#rooms.set(id, { room, loaded });
    await loaded;
    return room;
  }
}
