import { isDeed, type Board, type Square } from './board.ts';

const NO_CARDS: Board['decks'] = { chance: [], chest: [] };
const SIMPLE_RAILROAD_RENT = 50;

/** Makes a cut once for each board, so that all the games on it share the result, and its layout. */
export function shared(cut: (board: Board) => Board): (board: Board) => Board {
  const known = new WeakMap<Board, Board>();
  return (board) => {
    const reduced = known.get(board) ?? cut(board);
    known.set(board, reduced).set(reduced, reduced);
    return reduced;
  };
}

/**
 * A board cut down to Go, its streets and its railroads, with rents and house prices that follow from list prices. A
 * railroad's rent does so only on a board with a salary of its own, whose money may be of any scale.
 */
export function simpleBoard(board: Board): Board {
  const squares = board.squares.flatMap((square): Square[] => {
    if (square.kind === 'go') return [square];
    if (square.kind === 'railroad') {
      const rent = board.options?.salary === undefined ? SIMPLE_RAILROAD_RENT : Math.floor(square.price / 4);
      return [{ ...square, rents: square.rents.map(() => rent) }];
    }
    if (square.kind !== 'street') return [];
    const rents = [0, 1, 2, 3, 4].map((houses) => Math.floor((square.price * (houses + 1)) / 6));
    return [{ ...square, rents, houseCost: Math.floor(square.price / 2) }];
  });
  const groups = board.groups.filter(({ id }) =>
    squares.some((square) => isDeed(square) && square.group === id),
  );
  return { ...board, groups, squares, decks: NO_CARDS };
}

/** A board on which only Jail and Go To Jail do anything. The other squares keep their names. */
export function movementBoard(board: Board): Board {
  const squares = board.squares.map((square): Square =>
    square.kind === 'go' || square.kind === 'jail' || square.kind === 'go-to-jail'
      ? square
      : { kind: 'blank', name: square.name },
  );
  return { ...board, groups: [], squares, decks: NO_CARDS };
}
