import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import { causeOf, type Log } from '../log.ts';

/** Logs why a use of the store failed, and throws the refusal that has a client try again. A refusal stays as it is. */
export function unavailable(error: unknown, log: Log, fields?: object): never {
  if (error instanceof RoomError) throw error;
  log('error', 'store-failed', { ...fields, cause: causeOf(error) });
  throw new RoomError('unavailable', t`The server cannot use its database just now. No move has been lost.`);
}
