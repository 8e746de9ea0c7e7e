import type { RoomLink } from './links.ts';
import type { CommandRequest, RoomError } from './protocol.ts';
import { isPassing, post, routeOf } from './requests.ts';
import type { Time } from './time.ts';

const RETRY_MS = 500;
const GIVE_UP_MS = 60_000;

/**
 * Posts a command until the server answers, and gives the step that it became. Every try bears the same id, so one
 * whose answer was lost is not played twice.
 */
export async function deliver(
  link: RoomLink,
  move: Omit<CommandRequest, 'id'>,
  time: Time,
  closing: AbortSignal,
  onSetback: (error: RoomError) => void,
): Promise<number> {
  // `randomUUID` is missing on plain HTTP.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('-');
  const giveUpAt = time.now() + GIVE_UP_MS;
  for (;;) {
    try {
      return (await post<{ step: number }>(routeOf(link, 'commands'), link.token, { id, ...move })).step;
    } catch (error) {
      if (!isPassing(error) || closing.aborted || time.now() >= giveUpAt) throw error;
      onSetback(error as RoomError);
      await new Promise<void>((resolve) => time.after(RETRY_MS, resolve));
      if (closing.aborted) throw error;
    }
  }
}
