import { parseOrigin, RoomError } from '@freehold/protocol';
import { Failure } from '@freehold/terminal/failure';
import { readPreferences } from '@freehold/terminal/saves';
import { usage } from '../flags/usage.ts';

/** The origin of the server that was named; by default, of the one whose lobby was last seen. */
export function originOf(server = readPreferences().server): string {
  const origin = parseOrigin(server);
  if (!origin) throw usage("that is not a server's address, which looks like http://HOST:PORT");
  return origin;
}

/** Throws a server's refusal as the command's failure, and anything else as it is. */
export function fail(error: unknown): never {
  throw error instanceof RoomError ? new Failure({ code: error.code, message: error.message }) : error;
}
