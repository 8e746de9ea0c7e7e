import type { Money, SquareIndex } from '../quantities.ts';
import { isDeed, takesBuildings, type Board, type Deed, type Group, type Square } from './board.ts';

/** A group with its place in the layout and its squares, in board order. */
export interface GroupLayout extends Group {
  readonly index: number;
  readonly kind: Deed['kind'];
  readonly squares: readonly SquareIndex[];
}

/** A board indexed once, so that no rule and no computer player has to scan it. The lists run by square. */
export interface Layout {
  readonly size: number;
  readonly kinds: readonly Square['kind'][];
  /** List prices; 0 where the square is no deed. */
  readonly prices: readonly Money[];
  /** The mean list price of a deed, which is the yardstick for a board's amounts. */
  readonly averagePrice: Money;
  /** House prices; 0 where nothing can be built. */
  readonly houseCosts: readonly Money[];
  /** Each square's index in `groups`; -1 where it is no deed. */
  readonly groupOf: readonly number[];
  /** The groups that have squares, in the order that they first appear on the ring. */
  readonly groups: readonly GroupLayout[];
  /** Those of `groups` that can be built on. */
  readonly streetGroups: readonly GroupLayout[];
  readonly deeds: readonly SquareIndex[];
  readonly jail: SquareIndex | null;
}

const layouts = new WeakMap<Board, Layout>();

/** The index of a board, worked out once for each board object. */
export function layoutOf(board: Board): Layout {
  let layout = layouts.get(board);
  if (!layout) layouts.set(board, (layout = indexBoard(board)));
  return layout;
}

function indexBoard(board: Board): Layout {
  const { squares } = board;
  const groupIds = squares.map((square) => (isDeed(square) ? square.group : null));
  const deeds = squares.map((_, index) => index).filter((index) => groupIds[index] !== null);
  const ids = [...new Set(groupIds.filter((id) => id !== null))];
  const groups = ids.map((id, index): GroupLayout => {
    const members = deeds.filter((square) => groupIds[square] === id);
    const { name, color } = board.groups.find((group) => group.id === id) ?? { name: id, color: '#888888' };
    return { id, name, color, index, kind: (squares[members[0]] as Deed).kind, squares: members };
  });
  const prices = squares.map((square) => (isDeed(square) ? square.price : 0));
  const jail = squares.findIndex((square) => square.kind === 'jail');
  return {
    size: squares.length,
    kinds: squares.map((square) => square.kind),
    prices,
    averagePrice: prices.reduce((sum, price) => sum + price, 0) / Math.max(deeds.length, 1),
    houseCosts: squares.map((square) => (square.kind === 'street' ? square.houseCost : 0)),
    groupOf: groupIds.map((id) => (id === null ? -1 : ids.indexOf(id))),
    groups,
    streetGroups: groups.filter((group) => takesBuildings(squares[group.squares[0]])),
    deeds,
    jail: jail < 0 ? null : jail,
  };
}

/** The square so many steps along the ring, backwards if they are negative. */
export function squareAfter({ size }: Layout, from: SquareIndex, steps: number): SquareIndex {
  const to = from + steps;
  return to >= 0 && to < size ? to : (from + (steps % size) + size) % size;
}

/** The steps forwards from one square to another; a whole lap if they are the same. */
export function stepsTo({ size }: Layout, from: SquareIndex, to: SquareIndex): number {
  return ((to - from - 1 + size) % size) + 1;
}

/** The next square that passes a test, looking forward from a square and at that one last; `null` if none does. */
export function nextSquare(
  layout: Layout,
  from: SquareIndex,
  passes: (square: SquareIndex) => boolean,
): SquareIndex | null {
  for (let steps = 1; steps <= layout.size; steps++) {
    const square = squareAfter(layout, from, steps);
    if (passes(square)) return square;
  }
  return null;
}

/** The next square of a kind, looking forward from a square; `null` if the board has none. */
export function nearest(layout: Layout, from: SquareIndex, kind: Square['kind']): SquareIndex | null {
  return nextSquare(layout, from, (square) => layout.kinds[square] === kind);
}
