import { MATCH_PATH, type Guest, type MatchSize, type RoomError, type RoomLink } from '@freehold/protocol';
import { deliver } from './delivery.ts';
import { Keyring, type TokenStore } from './keyring.ts';
import { isInDoubt, routeOf } from './requests.ts';
import { lookAtRoom } from './server-calls.ts';
import { newSecret } from './tokens.ts';

/** How often others may be quicker to the last seat. */
const MOST_TRIES = 20;

/** Takes a seat among strangers, and gives its link. Someone who is waiting already gets their own seat again. */
export async function findMatch(
  origin: string,
  guest: Guest,
  { players, tokens }: { players?: MatchSize; tokens?: TokenStore } = {},
): Promise<Required<RoomLink>> {
  for (let tries = 1; ; tries++) {
    const { room } = await deliver<{ room: string }>(origin + MATCH_PATH, undefined, { players });
    const keyring = new Keyring(room, tokens, guest.name);
    const held = tokens?.read().has(room) && keyring.spare(await lookAtRoom({ origin, room }));
    if (held) return { origin, room, token: held };
    const token = newSecret();
    keyring.offer(token);
    try {
      await deliver(routeOf({ origin, room }, 'seats'), undefined, { ...guest, token });
      return { origin, room, token };
    } catch (thrown) {
      const error = thrown as RoomError;
      if (!isInDoubt(error)) keyring.withdraw(token);
      if (!['room-full', 'not-now'].includes(error.code) || tries >= MOST_TRIES) throw error;
    }
  }
}
