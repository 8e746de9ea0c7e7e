import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import type { Time } from '@freehold/table/remote';
import type { Limits } from '../limits.ts';
import type { Room } from '../room/room.ts';
import { seatOf } from '../room/state.ts';
import { rateLimiter, type Allowance } from './rate-limiter.ts';

/** What one process has let each address and each seat do so far. Every check throws a refusal, or passes. */
export class Guards {
  readonly request: Allowance;
  readonly newRoom: Allowance;
  readonly boardText: Allowance;
  readonly wholeRecord: Allowance;
  readonly seatRequest: Allowance;
  readonly chat: Allowance;
  readonly newProfile: Allowance;
  readonly report: Allowance;
  readonly #limits: Limits;
  readonly #streamsByAddress = new Map<string, number>();
  #streams = 0;

  constructor(limits: Limits, time: Time) {
    this.#limits = limits;
    this.request = rateLimiter(limits.requestsPerAddress, time, t`Too many requests from your address.`);
    this.newRoom = rateLimiter(limits.roomsPerAddress, time, t`Your address has opened many rooms.`);
    this.boardText = rateLimiter(limits.boardTextPerAddress, time, t`Your address has sent many boards.`);
    this.wholeRecord = rateLimiter(limits.recordsPerAddress, time, t`Your address has fetched many games.`);
    this.seatRequest = rateLimiter(limits.requestsPerSeat, time, t`Too many requests from your seat.`);
    this.chat = rateLimiter(limits.chatPerSeat, time, t`You are chatting too fast.`);
    this.newProfile = rateLimiter(limits.profilesPerAddress, time, t`Your address has made many profiles.`);
    this.report = rateLimiter(limits.reportsPerAddress, time, t`Your address has sent many reports.`);
  }

  get streams(): number {
    return this.#streams;
  }

  /** Checks that there is space for one more stream, of a room or of the lobby. */
  anyStream(address: string): void {
    const limits = this.#limits;
    if (this.#streams >= limits.streams) refuse(t`This server has all the connections that it can hold.`);
    if ((this.#streamsByAddress.get(address) ?? 0) >= limits.streamsPerAddress) {
      refuse(t`Your address has too many connections open.`);
    }
  }

  /** Checks that a room has space for one more stream. Spectators cannot crowd out a player. */
  stream(address: string, room: Room, key: string | null): void {
    const limits = this.#limits;
    const seat = seatOf(room.state, key);
    const alike = [...room.streams].filter((stream) => seatOf(room.state, stream.key) === seat).length;
    this.anyStream(address);
    if (seat === null && alike >= limits.watchersPerRoom)
      refuse(t`This room has all the spectators that it can hold.`);
    if (seat !== null && alike >= limits.streamsPerSeat)
      refuse(t`Your seat is open in too many places. Close some.`);
  }

  /** Counts an open stream. Gives the function to call once it has closed. */
  countStream(address: string): () => void {
    const add = (change: number): void => {
      const count = (this.#streamsByAddress.get(address) ?? 0) + change;
      if (count > 0) this.#streamsByAddress.set(address, count);
      else this.#streamsByAddress.delete(address);
      this.#streams += change;
    };
    add(1);
    return () => add(-1);
  }
}

function refuse(message: string): never {
  throw new RoomError('too-many', message);
}
