import { getHeapStatistics } from 'node:v8';

/** An allowance that refills steadily, up to a burst. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** What one process allows. Each is well above what real play needs. */
export const LIMITS = {
  /** The body that opens a room may hold a whole board. */
  roomBodyBytes: 65_536,
  bodyBytes: 4096,
  /** Rooms in memory. */
  rooms: 10_000,
  /** The length of their rows, in all. A room takes up to three times as much memory as its rows. */
  roomWeight: getHeapStatistics().heap_size_limit / 10,
  streams: 16_000,
  streamsPerAddress: 200,
  streamsPerSeat: 12,
  watchersPerRoom: 100,
  /** Stored rows of one room that are not steps: chat, seat changes and the like. */
  asidesPerRoom: 5000,
  /** A game that reaches this step ends with its round. */
  stepsPerGame: 10_000,
  /** Listed rooms that one address has opened and that are still in use, across all processes. */
  listedPerAddress: 5,
  requestsPerAddress: { burst: 600, perSecond: 100 } as Rate,
  /** A class of 30 may share an address. */
  roomsPerAddress: { burst: 120, perSecond: 1 / 10 } as Rate,
  /** The characters of boards that are read as board files, which is slow work whether or not they are refused. */
  boardTextPerAddress: { burst: 250_000, perSecond: 4000 } as Rate,
  /** Requests for a whole game: a download, or a stream from the start. */
  recordsPerAddress: { burst: 100, perSecond: 2 } as Rate,
  profilesPerAddress: { burst: 40, perSecond: 1 / 60 } as Rate,
  reportsPerAddress: { burst: 10, perSecond: 1 / 60 } as Rate,
  requestsPerSeat: { burst: 120, perSecond: 20 } as Rate,
  chatPerSeat: { burst: 10, perSecond: 0.5 } as Rate,
};

/** The limits of a server. */
export type Limits = Readonly<typeof LIMITS>;

/** How long the server waits for each thing, in milliseconds. */
export const PATIENCE = {
  /** A person still counts as connected, so that a reload or a poll does not show. */
  linger: 5000,
  /** A person who has been gone this long may be stood in for, and stops being the host. */
  absence: 60_000,
  /** So may one who is connected but has left a decision open this long. */
  silence: 180_000,
  /** Computer players wait for someone who asks for a moment, in all, in one round. */
  hold: 30_000,
  /** Two players haggle while a third waits to take their turn. */
  haggling: 45_000,
  /** A person who has been gone this long loses their place in a quick match that has yet to start. */
  matchAbsence: 10_000,
  /** A quick match waits for more people, before it offers computer players. */
  gathering: 20_000,
  /** A player of a rated game who has been gone, or stood in for, this long has left it. Less than `idleRoom`. */
  forfeit: 90_000,
  /** Players who go within this of each other went together, as when the server's network fails. */
  together: 2000,
  /** A listed room stays in the lobby with no process to vouch for it. */
  listing: 75_000,
  /** A stream takes nothing more before it is dropped. */
  slowReader: 30_000,
  /** A room with no clients stays in memory. */
  idleRoom: 120_000,
} as const;

/**
 * The largest game in which `expert` or `master` plays online. They work out exact odds, which takes some tens of milliseconds within
 * these bounds and seconds at the largest that a board file allows. `throws` counts the ways that the dice can fall.
 */
export const EXPERT_BOUNDS = { squares: 48, cardsInDeck: 32, throws: 216 } as const;

/** What one player may do outside their own turn. */
export const OUT_OF_TURN = { interruptionsPerRound: 4, movesPerTurn: 60 } as const;
