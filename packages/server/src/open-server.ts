import { RoomError } from '@freehold/protocol';
import { errorReply, sendReply } from './api/reply.ts';
import { createOnlineServer, type OnlineServer, type ServerOptions } from './server.ts';
import { openStore } from './store/open.ts';
import { OutOfReach } from './store/store.ts';

/** Serves the store that the environment names. If that is out of reach, every request is told why. */
export async function openOnlineServer(options?: ServerOptions): Promise<OnlineServer> {
  try {
    return createOnlineServer(await openStore(), options);
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
    const offBecause = `Online play is off: ${error.message}.`;
    const reply = errorReply(new RoomError('unavailable', offBecause));
    return {
      offBecause,
      handle: (_request, response) => sendReply(response, reply),
      load: () => ({ rooms: 0, streams: 0, visitors: 0 }),
      close: async () => {},
    };
  }
}
