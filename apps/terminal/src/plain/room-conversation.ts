import type { RoomClient, RoomStatus } from '@freehold/table/remote';
import { Conversation } from './conversation.ts';

/** A conversation in a room, where the game may begin in the middle of a line, and a script must wait for its turn. */
export class RoomConversation extends Conversation {
  readonly #client: RoomClient;
  #unanswered: Promise<string | null> | null = null;
  #waitsForTurn = false;

  constructor(client: RoomClient) {
    super();
    this.#client = client;
  }

  override get isAsking(): boolean {
    return super.isAsking || this.#waitsForTurn;
  }

  /** From a pipe, a line is read only when it is this seat's to say something, and none once the game is over. */
  override async ask(): Promise<string | null> {
    if (!this.isTyped && this.#client.status().table) {
      this.#waitsForTurn = true;
      await Promise.race([this.#client.until(isOwnMoment), this.interrupted]);
      this.#waitsForTurn = false;
      if (this.#client.status().table?.view().state.result) return null;
    }
    const asking = this.#unanswered ?? super.ask();
    this.#unanswered = null;
    return asking;
  }

  /** The next line, or `undefined` if the game begins first. That line is then the game's. */
  async askInLobby(): Promise<string | null | undefined> {
    const asking = this.ask();
    const typed = await Promise.race([
      asking,
      this.#client.until(({ table }) => table).then(() => undefined),
    ]);
    if (typed === undefined) this.#unanswered = asking;
    return typed;
  }
}

function isOwnMoment({ table, room, connection }: RoomStatus): boolean {
  const view = table?.view();
  const seat = room?.you ?? null;
  const isStoodIn = seat !== null && room?.seats[seat].stoodIn;
  return (
    Boolean(view?.state.result) || view?.deciding !== null || Boolean(isStoodIn) || connection === 'missing'
  );
}
