import type {
  Board,
  BoardName,
  Command,
  Money,
  Note,
  Options,
  RecordHeader,
  RuleSetName,
  Seat,
  SquareIndex,
  Step,
} from '@freehold/engine';
import { textOf } from '@freehold/i18n';
import { describeNotice } from '@freehold/narration';
import type { ChatLine, RoomNotice, RoomSettings } from '@freehold/protocol';
import type { Question, Timer } from '@freehold/table';

/** The game that a room will play. */
export interface Setup {
  readonly rules: RuleSetName;
  readonly board: BoardName | Board;
  readonly options: Partial<Options>;
}

/** Whoever has a seat: a person, whose token hashes to `key`, or a computer player. A removed person has neither. */
export interface Occupant {
  readonly name: string;
  readonly piece: string;
  readonly bot: string | null;
  readonly key: string | null;
  /** What they start with, if not the game's starting cash. */
  readonly cash?: Money;
  /** The id of the person's profile. */
  readonly profile?: string;
  readonly program?: true;
}

/** Whom a room is for. `strangers` is the rematch of a listed room or of a quick match, and is not listed itself. */
export type Audience = 'friends' | 'listed' | 'match' | 'strangers';

/** What a host holds against someone. */
export type Sanction = 'muted' | 'removed';

/** A room's seats, with `null` for each that is open. */
export type Seats = readonly (Occupant | null)[];

/**
 * Something that happened in a room. A row of the store holds a list of these, with one step at most, so their shapes
 * never change. A reader skips a type that it does not know.
 */
export type RoomEvent = Readonly<
  | { type: 'opened'; setup: Setup }
  | { type: 'opened-to'; audience: Audience }
  /** The room was opened by a screen, whose token hashes to `key`. */
  | { type: 'screened'; key: string }
  | { type: 'locked'; locked: boolean }
  /** `holders` are keys of tokens and ids of profiles. */
  | { type: 'sanctioned'; holders: readonly string[]; sanction: Sanction | null }
  /** The operator has closed the room. A pruned room has this row alone. */
  | { type: 'closed' }
  | { type: 'configured'; settings: RoomSettings }
  | { type: 'seated'; seats: Seats }
  | { type: 'hosted'; seat: Seat }
  | ({ type: 'said' } & Omit<ChatLine, 'line'>)
  | { type: 'started'; header: RecordHeader; seed: string }
  /** `id` is the client's, and `null` for a command that the server gave. */
  | { type: 'played'; step: Step; id: string | null }
  | { type: 'noted'; note: Note }
  /** The person was there when their stand-in took over, so to connect again is not to be back. */
  | { type: 'stepped-away'; seat: Seat }
  | { type: 'bid-left'; seat: Seat; limit: Money | null; square?: SquareIndex }
  /** A `seat` of `null` ends the hold. */
  | { type: 'held'; seat: Seat | null }
  /** The length that the game will start with. */
  | { type: 'length-set'; minutes: number | null }
  /** The game's timer as it then stood, by the servers' clock. */
  | { type: 'timed'; timer: Timer | null }
  /** Their players have left a rated game, though they may come back to play it out. */
  | { type: 'forfeited'; seats: readonly Seat[] }
  /** The order of a quick match's profiles is settled: each one's place, by its id. Ratings follow from these alone. */
  | { type: 'ranked'; places: Readonly<Record<string, number>> }
  | { type: 'rematched'; room: string }
  /** The row is the answer to a request with an id. */
  | { type: 'answered'; receipt: string }
>;

/** Something that a room does by itself, and when. Any process may do it: the store lets only one succeed. */
export interface Duty {
  readonly at: number;
  /** `ask` gives a computer player's command, or `null` while that is being thought of; there are then no events yet. */
  events(ask: (question: Question) => Command | null): RoomEvent[];
}

/** A line of chat from the room itself. */
export function notice(data: RoomNotice): RoomEvent {
  return { type: 'said', name: null, text: textOf(describeNotice(data) ?? []), notice: data };
}
