import type { RoomView, SeatView } from './messages.ts';

/** The list of rooms that are open to anyone. `/events` after it is its stream. */
export const LOBBY_PATH = '/api/v1/lobby';

/** Names the room in which the next quick match is gathering. */
export const MATCH_PATH = '/api/v1/match';

/** Takes a report of a name or a line, for the operator. */
export const REPORTS_PATH = '/api/v1/reports';

/** How many players a quick match can be for. The last is the usual. */
export const MATCH_SIZES = [2, 3, 4] as const;

/** How many players a quick match is for. */
export type MatchSize = (typeof MATCH_SIZES)[number];

/** How every quick match is played: seconds for a decision, and minutes for the game. */
export const MATCH_TIMES = { clock: 30, minutes: 45 } as const;

/** A room in a list. Its `options` are only those that are not the usual. */
export interface RoomCard extends Pick<
  RoomView,
  'phase' | 'rules' | 'boardName' | 'currency' | 'currencyAfter' | 'options' | 'clock' | 'minutes' | 'locked'
> {
  readonly room: string;
  readonly match: boolean;
  readonly seats: readonly Pick<SeatView, 'name' | 'piece' | 'bot' | 'program' | 'profile'>[];
}

/** The listed rooms: those that have yet to start, and then some of the games under way. */
export interface Lobby {
  readonly rooms: readonly RoomCard[];
  /** How many listed games are under way in all. */
  readonly playing: number;
}

/** What is reported: a line of a room's chat, a name in one of its seats, or a profile's name. */
export type ReportRequest = Readonly<
  { room: string; line: number } | { room: string; name: string } | { profile: string }
>;
