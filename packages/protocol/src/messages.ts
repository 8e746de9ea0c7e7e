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

/** The start of every route of version 1. A version only ever gains routes, fields and events. */
export const ROOMS_PATH = '/api/v1/rooms';

/** How often a quiet stream shows that it is alive. */
export const HEARTBEAT_MS = 15_000;

/** The longest line of chat, in characters. */
export const MAX_CHAT_LENGTH = 300;

/** How many lines of chat a room keeps to show. */
export const CHAT_LINES_KEPT = 100;

/** The clocks that the apps offer, in seconds for each decision. */
export const CLOCKS = [null, 15, 30, 60, 120] as const;

/** The longest that a game's timer can be set to, in minutes. */
export const MAX_MINUTES = 600;

/** Whether a game can be given this many minutes. */
export function isLength(minutes: unknown): minutes is number {
  return Number.isInteger(minutes) && (minutes as number) >= 1 && (minutes as number) <= MAX_MINUTES;
}

/** The paces at which a table plays, slowest first. */
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

/** How fast steps are shown and computer players move. */
export type Speed = (typeof SPEEDS)[number];

/** "Bid for me up to…", for the open auction alone. In a building auction it names the street. */
export interface StandingBid {
  readonly seat: Seat;
  readonly limit: Money;
  readonly square?: SquareIndex;
}

/** What the host may change at any time. */
export interface RoomSettings {
  /** Seconds for each decision, or `null` for no clock. */
  readonly clock: number | null;
  /** The pace of computer players. */
  readonly speed: Speed;
}

/** Who someone wants to be at the table. Without a piece, they get a free one. */
export interface Guest {
  /** It may be left out with a `profile`, whose name is used instead. */
  readonly name?: string;
  readonly piece?: string;
  /** The key of the profile that plays the seat. */
  readonly profile?: string;
  /** An outside program plays the seat. */
  readonly program?: boolean;
}

/** What makes a POST safe to send again when its answer is lost. */
export interface Repeatable {
  /** Any word of the client's own. A request with the same one gets the same answer, and is not done twice. */
  readonly id?: string;
  /** For a request that gives a token: a random one of the client's own, to be used instead. */
  readonly token?: string;
}

/** What opens a room. The guest is its host, in the first seat. */
export interface RoomRequest extends Guest, Partial<RoomSettings> {
  /** Shows the room in the lobby. */
  readonly listed?: boolean;
  /** There is no guest: the token is that of a screen, which holds no seat and may do what a host may. */
  readonly screen?: boolean;
  readonly rules?: RuleSetName;
  /** A board of one's own is given as the rule set plays it, or as a board file would give it. */
  readonly board?: BoardName | Board;
  readonly options?: Partial<Options>;
  /** The other seats: a computer player's name, or `null` to keep one open for a friend. By default, three are open. */
  readonly seats?: readonly (string | null)[];
  /** The game's length. By default, it has none. */
  readonly minutes?: number | null;
}

/** The game that a room plays, with its board whole. */
export interface RoomSetup {
  readonly rules: RuleSetName;
  readonly board: Board;
  readonly options: Partial<Options>;
}

/** A room, and the secret that holds a seat in it. */
export interface Ticket {
  readonly room: string;
  readonly token: string;
}

/** One seat, as anyone may see it. An open seat has no name and no piece. */
export interface SeatView {
  readonly name: string | null;
  readonly piece: string | null;
  /** The computer player whose seat this is; `null` for a person's, even while one stands in. */
  readonly bot: string | null;
  /** By which a client knows which of its tokens holds this seat: see `markOf`. Only a person's seat has one. */
  readonly mark: string | null;
  readonly connected: boolean;
  /** Gone for long enough that anyone seated may ask for a stand-in. */
  readonly overdue: boolean;
  readonly stoodIn: boolean;
  /** What this player starts with, if the host has given them a sum of their own. */
  readonly cash: Money | null;
  /** The id of the profile that plays the seat. */
  readonly profile: string | null;
  readonly program: boolean;
  /** The host does not let them chat. */
  readonly muted: boolean;
}

/** A room, as one of its clients sees it. */
export interface RoomView extends RoomSettings {
  readonly id: string;
  readonly phase: 'lobby' | 'playing' | 'over';
  readonly rules: RuleSetName;
  readonly boardName: string;
  readonly currency: string;
  /** The sign follows an amount. */
  readonly currencyAfter?: true;
  readonly options: Partial<Options>;
  /** The length that the game was given in the lobby. The `timer` event says how much is left. */
  readonly minutes: number | null;
  readonly seats: readonly SeatView[];
  readonly host: Seat;
  readonly watchers: number;
  /** Every player is gone, so no clock, timer or computer player runs. */
  readonly paused: boolean;
  /** Who has asked for a moment to build or trade. */
  readonly heldBy: Seat | null;
  readonly listed: boolean;
  /** It is listed, or the rematch of such a room, so its host has no power over the game. */
  readonly strangers: boolean;
  /** A quick match has no host. After a short wait, any of its players may start it. */
  readonly match: 'gathering' | 'may-start' | 'started' | null;
  /** The order of a quick match's profiles is settled, and their ratings with it. The game may go on. */
  readonly ranked: boolean;
  /** Nobody else may take a seat. */
  readonly locked: boolean;
  /** The host has removed somebody, who may not come back. */
  readonly keepsOut: boolean;
  /** The server lets nobody chat. */
  readonly chatOff: boolean;
  /** Whether the room was opened on one screen for all, and whether this client is that screen. */
  readonly screen: 'yours' | 'another' | null;
  /** The host has removed the holder of this client's token, or has muted them. They may have no seat. */
  readonly removed: boolean;
  readonly muted: boolean;
  /** The room of the next game, once somebody has asked for one. Among strangers, only the seats are told. */
  readonly rematch: string | null;
  /** The seat that this client's token holds, or `null` for a spectator. */
  readonly you: Seat | null;
  /** This client could have the computer players wait now. */
  readonly mayHold: boolean;
  /** This client's own standing bid. Nobody else is told of it. */
  readonly standingBid: StandingBid | null;
}

/** Whether a client may do what a room's host may. */
export function isHosting({ you, host, match, screen }: RoomView): boolean {
  return !match && (you === host || screen === 'yours');
}

/** One line of a room's chat, numbered from 1. The room's own notices have no name, and their `text` is in English. */
export interface ChatLine {
  readonly line: number;
  readonly name: string | null;
  readonly text: string;
  /** The oldest notices have only their text. */
  readonly notice?: RoomNotice;
}

/** Something that a room says by itself. It names people, since seats change hands. */
export type RoomNotice = Readonly<
  | { kind: 'sat-down' | 'removed' | 'left' | 'hosting' | 'out-of-time' | 'rematch'; name: string }
  | { kind: 'idle' | 'muted' | 'unmuted' | 'forfeited' | 'new-link-by-screen'; name: string }
  | { kind: 'stand-in' | 'new-link'; name: string; by: string }
  | { kind: 'locked' | 'unlocked' }
  | { kind: 'clock'; seconds: number | null }
  | { kind: 'timer'; minutes: number | null }
  | { kind: 'offer-lapsed' }
  /** Is for clients that know neither it nor records of version 2, and so show its text. */
  | { kind: 'newer-rules' }
>;

/** The data of each event of a room's stream, by its name. A client ignores events that it does not know. */
export interface StreamEvents {
  /** The record starts over with this header. Its event id is 0. */
  readonly header: RecordHeader;
  /** Its event id is the step's number. */
  readonly step: Step;
  readonly note: Note;
  readonly chat: ChatLine;
  /** The decision that is being timed, if any. */
  readonly clock: { readonly seat: Seat; readonly msLeft: number } | null;
  /** The time that the game has left, if it has a length. At 0, the last round has been called. */
  readonly timer: { readonly msLeft: number; readonly running: boolean } | null;
  /** The first of these on a stream says that it has caught up. */
  readonly room: RoomView;
}

/** A command, the step that it was made against, and an id that stays the same when it is sent again. */
export interface CommandRequest {
  readonly id: string;
  readonly step: number;
  readonly command: Command;
}

/** The seat that an action is about. With the name that was seen in it, the action is `stale` if that has changed. */
export interface SeenSeat {
  readonly seat: Seat;
  readonly name?: string | null;
}

/** Whatever a seated person can ask of a room that is not a command of the game. */
export type RoomAction = Readonly<
  | { action: 'say'; text: string }
  | { action: 'leave' }
  | ({ action: 'stand-in' } & SeenSeat)
  | { action: 'return' }
  | { action: 'bid-up-to'; step: number; limit: Money | null; square?: SquareIndex }
  | { action: 'hold' }
  | { action: 'release' }
  | ({ action: 'reissue' } & SeenSeat)
  | { action: 'rematch' }
  /** Starts a quick match with computer players in its empty seats. */
  | { action: 'fill' }
  // The rest are the host's alone, though any player may start a quick match.
  | { action: 'lock'; locked: boolean }
  | ({ action: 'mute'; muted: boolean } & SeenSeat)
  | ({ action: 'remove-player' } & SeenSeat)
  | { action: 'readmit' }
  | { action: 'add-seat'; bot: string | null }
  | ({ action: 'set-seat'; bot: string | null } & SeenSeat)
  | ({ action: 'remove-seat' } & SeenSeat)
  | ({ action: 'configure' } & Partial<RoomSettings>)
  | ({ action: 'set-cash'; cash: Money | null } & SeenSeat)
  | { action: 'finish-after'; minutes: number | null }
  | { action: 'start' }
  | { action: 'finish-in'; rounds: number | null }
>;

/** What an action gives back: a token for `reissue`, and a room for `rematch`. */
export type ActionReply = Partial<Ticket>;
