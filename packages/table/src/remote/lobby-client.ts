import { LOBBY_PATH, type Lobby } from '@freehold/protocol';
import { follow, isFinal, type Connection } from './connection.ts';
import { REAL_TIME, type Time } from './time.ts';

/** All that a client knows of a server's lobby. */
export interface LobbyStatus {
  /** `null` until it has been heard. */
  readonly lobby: Lobby | null;
  /** The server has none. */
  readonly isOff: boolean;
  /** What is wrong with the connection, as a sentence. */
  readonly trouble: string | null;
}

/** What is known of a lobby before it has been asked for. */
export const UNSEEN_LOBBY: LobbyStatus = { lobby: null, isOff: false, trouble: null };

/** Tells a listener of a server's lobby and of each change in it, until the connection is closed. */
export function followLobby(
  origin: string,
  listener: (status: LobbyStatus) => void,
  time: Time = REAL_TIME,
): Connection {
  let lobby: Lobby | null = null;
  return follow<{ lobby: Lobby }>(
    {
      caughtUp: 'lobby',
      place: () => ({ url: `${origin}${LOBBY_PATH}/events` }),
      receive(events) {
        lobby = events.findLast(({ name }) => name === 'lobby')?.data ?? lobby;
        listener({ ...UNSEEN_LOBBY, lobby });
      },
      fail: (error) =>
        listener(
          isFinal(error) ? { ...UNSEEN_LOBBY, isOff: true } : { lobby, isOff: false, trouble: error.message },
        ),
    },
    time,
  );
}
