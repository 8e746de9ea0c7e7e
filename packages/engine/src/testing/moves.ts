import type { Command, Items } from '../commands.ts';
import type { Seat, SquareIndex } from '../quantities.ts';
import type { GameState } from '../state/state.ts';

/**
 * A command, or the same in a strict part of the notation: `Bo: build Baltic`, `bid 60`, `offer Bo give Baltic + $5 get
 * card`. Without a name it is the awaited player's. A square goes by the start of its name.
 */
export type Move = Command | string;

const MOVE = /^(?:(.+): )?(\S+)(?: (\d+))?(?: (?!give |get )(.+?))?(?: give (.+?))?(?: get (.+))?$/;

/** The command that a move stands for. */
export function commandOf(state: GameState, move: Move): Command {
  if (typeof move !== 'string') return move;
  const [, player, type, amount, name, give, get] = MOVE.exec(move) ?? [];
  return {
    type,
    seat: player ? seatOf(state, player) : state.wait?.seat,
    ...(amount && { amount: Number(amount) }),
    ...(name && (type === 'offer' ? { to: seatOf(state, name) } : { square: squareOf(state, name) })),
    ...((type === 'offer' || type === 'counter') && { give: itemsOf(state, give), get: itemsOf(state, get) }),
  } as Command;
}

/** The seat of the player with a name. */
export function seatOf({ players }: GameState, name: string): Seat {
  return placeOf(players, name);
}

function squareOf({ board }: GameState, name: string): SquareIndex {
  return placeOf(board.squares, name);
}

function placeOf(named: readonly { name: string }[], start: string): number {
  const place = named.findIndex(({ name }) => name.startsWith(start));
  if (place < 0) throw new Error(`Nothing at the table is called ${start}.`);
  return place;
}

function itemsOf(state: GameState, text?: string): Items {
  const items = text?.split(' + ') ?? [];
  return {
    cash: Number(items.find((item) => item.startsWith('$'))?.slice(1) ?? 0),
    squares: items.filter((item) => /^[A-Z]/.test(item)).map((name) => squareOf(state, name)),
    cards: items.filter((item) => item === 'card').length,
  };
}
