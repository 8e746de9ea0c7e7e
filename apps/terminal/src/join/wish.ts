import type { RoomView } from '@freehold/protocol';

/** What someone who has come to a room has said already. */
export interface Wish {
  readonly watches: boolean;
  readonly piece?: string;
}

/** Whether a lobby has a seat for someone who holds none. */
export function hasSeatFor({ phase, you, seats }: RoomView): boolean {
  return phase === 'lobby' && you === null && seats.some(({ name }) => name === null);
}
