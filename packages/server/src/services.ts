import type { Thinker } from '@freehold/table';
import type { Time } from '@freehold/table/remote';
import type { Services } from './api/call.ts';
import { Guards } from './api/guards.ts';
import type { Limits } from './limits.ts';
import { LiveLobby } from './lobby/live-lobby.ts';
import type { Log } from './log.ts';
import { Rooms } from './room/rooms.ts';
import { LOBBY_TOPIC, type Store } from './store/store.ts';
import { unavailable } from './store/unavailable.ts';

/** What a server's services are made from. */
interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly time: Time;
  readonly log: Log;
  readonly think: Thinker;
  readonly origins: Services['origins'];
  readonly hasLobby: boolean;
  readonly hasChat: boolean;
}

/** Sets up one process's rooms and lobby, and has them hear what other processes do. */
export function openServices({
  store,
  limits,
  time,
  log,
  think,
  origins,
  hasLobby,
  hasChat,
}: Parts): Services {
  function relisted(): void {
    lobby?.changed();
    store.tell(LOBBY_TOPIC, {});
  }
  const rooms = new Rooms({ store, time, log, limits, think, chatOff: !hasChat, relisted });
  const lobby = hasLobby
    ? new LiveLobby({ store, time, log, limits, inUse: () => rooms.listedInUse() })
    : null;
  store.listen({
    appended: (room, sequence) => rooms.appended(room, sequence),
    told: (topic, message) => (topic === LOBBY_TOPIC ? lobby?.changed() : rooms.told(topic, message)),
    reconnected() {
      rooms.reconnected();
      lobby?.changed();
    },
  });
  return {
    rooms,
    lobby,
    guards: new Guards(limits, time),
    limits,
    time,
    log,
    origins,
    check: () => store.check(),
    stored: (use) => use(store.database).catch((error) => unavailable(error, log)),
  };
}
