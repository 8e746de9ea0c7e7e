import type { Money, Seat, SquareIndex } from './quantities.ts';

/** What one side of a trade hands over. `cards` counts jail cards. */
export interface Items {
  readonly cash: Money;
  readonly squares: readonly SquareIndex[];
  readonly cards: number;
}

/** The side of a trade that hands over nothing. */
export const NO_ITEMS: Items = { cash: 0, squares: [], cards: 0 };

/** Whether one side of a trade hands over nothing. */
export function isNothing({ cash, squares, cards }: Items): boolean {
  return cash === 0 && squares.length === 0 && cards === 0;
}

/** A proposed trade. `give` and `get` are as its maker, `from`, sees them. */
export interface Offer {
  readonly from: Seat;
  readonly to: Seat;
  readonly give: Items;
  readonly get: Items;
}

/** The commands that are one word. */
export const PLAIN_COMMANDS = [
  'roll',
  'end',
  'buy',
  'decline',
  'pass',
  'pay-fine',
  'use-card',
  'keep',
  'bankrupt',
  'resign',
  'accept',
  'reject',
  'withdraw',
  'propose-stop',
  'pay',
  'draw',
] as const;

/** The commands that name one square: the last any square, and the others one of the player's deeds. */
export const SQUARE_COMMANDS = ['build', 'sell', 'mortgage', 'unmortgage', 'move'] as const;

/** The first word of every command. The amounts of the last three are the player's to choose. */
export const COMMAND_TYPES = [...PLAIN_COMMANDS, ...SQUARE_COMMANDS, 'bid', 'offer', 'counter'] as const;

/** A command that is one word. */
export interface PlainCommand<Type = (typeof PLAIN_COMMANDS)[number]> {
  readonly type: Type;
  readonly seat: Seat;
}

/** A command about one square. */
export interface SquareCommand<Type = (typeof SQUARE_COMMANDS)[number]> {
  readonly type: Type;
  readonly seat: Seat;
  readonly square: SquareIndex;
}

/** A command about one of the player's deeds. */
export type DeedCommand = SquareCommand<Exclude<SquareCommand['type'], 'move'>>;

/** A bid. It names a street in a building auction, and none in a deed auction. */
export interface BidCommand {
  readonly type: 'bid';
  readonly seat: Seat;
  readonly amount: Money;
  readonly square?: SquareIndex;
}

/** An offer to another player. */
export interface OfferCommand {
  readonly type: 'offer';
  readonly seat: Seat;
  readonly to: Seat;
  readonly give: Items;
  readonly get: Items;
}

/** An answer to an offer with another one. `give` and `get` are as the player who counters sees them. */
export interface CounterCommand {
  readonly type: 'counter';
  readonly seat: Seat;
  readonly give: Items;
  readonly get: Items;
}

/** Something that the player in `seat` asks to do. */
export type Command = PlainCommand | SquareCommand | BidCommand | OfferCommand | CounterCommand;

/** The first word of a command. */
export type CommandType = (typeof COMMAND_TYPES)[number];

/** The command that starts with a word. */
export type CommandOf<Type extends CommandType> = Type extends PlainCommand['type']
  ? PlainCommand<Type>
  : Type extends SquareCommand['type']
    ? SquareCommand<Type>
    : Extract<Command, { type: Type }>;

/** Whether a command is one of those that name a square. */
export function namesSquare(type: CommandType): type is SquareCommand['type'] {
  return (SQUARE_COMMANDS as readonly string[]).includes(type);
}

/** The same exchange, as its recipient would offer it. */
export function reversed({ from, to, give, get }: Offer): Offer {
  return { from: to, to: from, give: get, get: give };
}
