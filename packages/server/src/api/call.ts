import type { IncomingMessage } from 'node:http';
import type { Time } from '@freehold/table/remote';
import type { Limits } from '../limits.ts';
import type { LiveLobby } from '../lobby/live-lobby.ts';
import type { Log } from '../log.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Database } from '../store/tables.ts';
import type { Guards } from './guards.ts';
import type { Allowance } from './rate-limiter.ts';

/** What a server has for answering requests. */
export interface Services {
  readonly rooms: Rooms;
  /** `null` if the operator has turned it off. */
  readonly lobby: LiveLobby | null;
  readonly guards: Guards;
  readonly limits: Limits;
  readonly time: Time;
  readonly log: Log;
  /** Where other machines can reach this server. */
  origins(): readonly string[];
  /** Resolves if the store answers, and can take rows. */
  check(): Promise<void>;
  /** Uses the tables beside the streams. A database that fails is a refusal. */
  stored<Value>(use: (database: Database) => Promise<Value>): Promise<Value>;
}

/** A request, and who made it. */
export interface Call {
  readonly request: IncomingMessage;
  readonly query: URLSearchParams;
  /** The room or the profile that the path names, if it names one. */
  readonly id: string;
  readonly address: string;
  /** The key of the token, or of the profile's secret, that it bears. */
  readonly key: string | null;
  /** Spends one of an allowance, which comes back if the request is refused. */
  spend(allowance: Allowance, key: string): void;
}
