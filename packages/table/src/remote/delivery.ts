import type { RoomError } from '@freehold/protocol';
import { isInDoubt, post } from './requests.ts';
import { REAL_TIME, type Time } from './time.ts';
import { newSecret } from './tokens.ts';

const RETRY_MS = 500;

/** How hard to try. */
export interface Persistence {
  readonly time?: Time;
  readonly closing?: AbortSignal;
  /** Hears of each failed try, and says whether to make another. By default, a request in doubt gets three. */
  readonly goesOn?: (error: RoomError, tries: number) => boolean;
}

/** Posts a request until the server answers. Every try bears the same id, so one whose answer was lost is not done twice. */
export async function deliver<Reply>(
  url: string,
  token: string | undefined,
  body: object,
  { time = REAL_TIME, closing, goesOn = (error, tries) => isInDoubt(error) && tries < 3 }: Persistence = {},
): Promise<Reply> {
  const id = newSecret();
  for (let tries = 1; ; tries++) {
    try {
      return await post<Reply>(url, token, { id, ...body });
    } catch (error) {
      if (closing?.aborted || !goesOn(error as RoomError, tries)) throw error;
      await new Promise<void>((resolve) => time.after(RETRY_MS, resolve));
      if (closing?.aborted) throw error;
    }
  }
}
