import { fold } from '@freehold/formats';
import type { Seat } from '@freehold/engine';
import type { RoomView } from '@freehold/protocol';
import { seatsHeld } from './tokens.ts';

/** Where an app keeps one server's tokens between visits. */
export interface TokenStore {
  /** Each room's tokens. Its link leads to the seat of the first. */
  read(): ReadonlyMap<string, readonly string[]>;
  write(room: string, tokens: readonly string[]): void;
}

/** A device's tokens, as one client in one room uses them. No token is ever written over another. */
export class Keyring {
  readonly #room: string;
  readonly #store: TokenStore | undefined;
  readonly #name: string | undefined;
  /** These held other people's seats while this client had its own, so it never falls back on them. */
  readonly #others = new Set<string>();
  #kept: string | undefined;

  /** With a name, only that player's seat is taken up: two people may share a device. */
  constructor(room: string, store?: TokenStore, name?: string) {
    this.#room = room;
    this.#store = store;
    this.#name = name;
  }

  /** The token to come with, before the room has been seen. */
  first(): string | undefined {
    return this.#name === undefined ? this.#tokens()[0] : undefined;
  }

  /** The seats that this device holds. Any room's token may hold one, since tokens carry over to a rematch. */
  held(room: RoomView): Map<Seat, string> {
    return seatsHeld(room, [...this.#tokens(), ...[...(this.#store?.read().values() ?? [])].flat()]);
  }

  /** A token for a client that finds itself without a seat. */
  spare(room: RoomView): string | undefined {
    const fits = (seat: Seat): boolean =>
      this.#name === undefined || fold(this.#name) === fold(room.seats[seat].name ?? '');
    return [...this.held(room)].find(([seat, token]) => fits(seat) && !this.#others.has(token))?.[1];
  }

  /** The latest of this room's tokens that holds no seat. A host may have removed or muted its holder. */
  former(room: RoomView): string | undefined {
    return this.#tokens().find((token) => seatsHeld(room, [token]).size === 0);
  }

  /** Keeps a token that has proved to hold a seat, behind any that held one already. */
  confirm(room: RoomView, token: string): void {
    const held = [...this.held(room).values()];
    for (const other of held) this.#others.add(other);
    this.#others.delete(token);
    if (token !== this.#kept) this.#write([...held, token, ...this.#tokens()]);
    this.#kept = token;
  }

  /** Keeps a token before it is asked for, so that the seat outlives a lost answer. It follows the one that it replaces. */
  offer(token: string, old?: string): void {
    this.#write([...this.#tokens().flatMap((one) => (one === old ? [one, token] : one)), token]);
  }

  /** Forgets a token that was refused. */
  withdraw(token: string): void {
    this.#write(this.#tokens().filter((one) => one !== token));
  }

  /** Forgets this room's tokens that hold no seat. */
  prune(room: RoomView): void {
    this.#write([...seatsHeld(room, this.#tokens()).values()]);
  }

  #tokens(): readonly string[] {
    return this.#store?.read().get(this.#room) ?? [];
  }

  #write(tokens: readonly string[]): void {
    this.#store?.write(this.#room, [...new Set(tokens)]);
  }
}
