import {
  BOARDS,
  isDeed,
  layoutOf,
  type Board,
  type Card,
  type Deed,
  type Money,
  type Square,
  type SquareIndex,
} from '@freehold/engine';
import { cleanName, defaultNameOf, fold, LIMITS } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { KIND_LABELS } from './labels.ts';
import { freshGroup, groupsFor, joinGroup, withGroupsFitted } from './groups.ts';
import { rounded, scaleOf, suggestedDeed, suggestionFor } from './suggestions.ts';

/** What a new square costs or pays, in the standard board's money. */
const STANDARD_FIGURES = { street: 200, railroad: 200, utility: 150, tax: 100, bonus: 100 };

const BUILT_IN_NAMES = new Set(
  Object.values(BOARDS).flatMap(({ squares }) =>
    squares.filter((square) => !isDeed(square)).map(({ name }) => name),
  ),
);

/** Puts another square in a square's place. */
export function replaceSquare(board: Board, index: SquareIndex, square: Square): Board {
  return { ...board, squares: board.squares.with(index, square) };
}

/** Gives some squares new names, one each, for as long as both last. */
export function renameSquares(
  board: Board,
  indexes: readonly SquareIndex[],
  names: readonly string[],
): Board {
  const squares = board.squares.map((square, index) => {
    const name: string | undefined = names[indexes.indexOf(index)];
    return name === undefined ? square : { ...square, name: cleanName(name) };
  });
  return { ...board, squares };
}

/** Sets a deed's price. Rents that were the suggested ones follow it, and rents of the author's own stay. */
export function reprice(board: Board, index: SquareIndex, price: Money): Board {
  const deed = { ...(board.squares[index] as Deed), price };
  return replaceSquare(board, index, suggestionFor(board, index) ? deed : suggestedDeed(board, index, deed));
}

/** Makes a square another kind, with figures that suit the board. A name that only told its kind changes too. */
export function changeKind(board: Board, index: SquareIndex, kind: Square['kind']): Board {
  const old = board.squares[index];
  if (old.kind === kind) return board;
  const others = board.squares.filter((_, other) => other !== index);
  const isGeneric =
    (!isDeed(old) && (old.name === defaultNameOf(old.kind) || BUILT_IN_NAMES.has(old.name))) ||
    old.name.replace(/ \d+$/, '') === KIND_LABELS[old.kind] ||
    others.some(({ name }) => name === old.name);
  const name = isGeneric ? freshName(others, kind) : old.name;
  const place = (square: Square): Board => withGroupsFitted(replaceSquare(board, index, square));
  const standard = (of: keyof typeof STANDARD_FIGURES): Money =>
    rounded(STANDARD_FIGURES[of] * scaleOf(others));
  if (kind === 'tax' || kind === 'bonus') return place({ kind, name, amount: standard(kind) });
  if (kind !== 'street' && kind !== 'railroad' && kind !== 'utility') return place({ kind, name });

  const neighbour = nearestOfKind(board, index, kind);
  if (neighbour) return place({ ...neighbour, name });
  const group = freshGroup(board, kind);
  const shared = { name, group: group.id, price: standard(kind) };
  const bare: Deed =
    kind === 'street'
      ? { kind, ...shared, rents: [0, 0], houseCost: 0 }
      : kind === 'railroad'
        ? { kind, ...shared, rents: [0] }
        : { kind, ...shared, multipliers: [0] };
  return joinGroup(replaceSquare(board, index, suggestedDeed(board, index, bare)), index, group);
}

/** The closest deed of a kind, the one before rather than the one after. */
function nearestOfKind(board: Board, index: SquareIndex, kind: Deed['kind']): Deed | undefined {
  const [closest] = groupsFor(board, kind)
    .flatMap((group) => group.squares)
    .sort((a, b) => Math.abs(a - index) - Math.abs(b - index) || a - b);
  return board.squares[closest] as Deed | undefined;
}

/** Deeds need names of their own. A card square goes by its deck's name. */
function freshName(others: readonly Square[], kind: Square['kind']): string {
  if (kind !== 'street' && kind !== 'railroad' && kind !== 'utility') {
    const twin = kind === 'chance' || kind === 'chest' ? others.find((other) => other.kind === kind) : null;
    return twin?.name ?? defaultNameOf(kind);
  }
  const taken = new Set(others.filter(isDeed).map(({ name }) => fold(name)));
  for (let number = 1; ; number++) {
    const name = `${KIND_LABELS[kind]} ${number}`;
    if (!taken.has(fold(name))) return name;
  }
}

/** Why no square can be added; `null` if one can. */
export function obstacleToAddingSquare({ squares }: Board): string | null {
  return squares.length < LIMITS.squares ? null : t`A board has ${LIMITS.squares} squares at most.`;
}

/** Adds a street after a square, like the street nearest to it. */
export function addSquareAfter(board: Board, index: SquareIndex): Board {
  const blank: Square = { kind: 'blank', name: defaultNameOf('blank') };
  const squares = board.squares.toSpliced(index + 1, 0, blank);
  const longer = rearranged(board, squares, (to) => (to > index ? to + 1 : to));
  return changeKind(longer, index + 1, 'street');
}

/** Why a square cannot be removed; `null` if it can. */
export function obstacleToRemovingSquare({ squares }: Board, index: SquareIndex): string | null {
  if (index === 0) return t`Every board starts with this square.`;
  return squares.length > LIMITS.fewestSquares
    ? null
    : t`A board needs ${LIMITS.fewestSquares} squares at least.`;
}

/** Removes a square. A card that led to it leads to the one that takes its place. */
export function removeSquare(board: Board, index: SquareIndex): Board {
  const squares = board.squares.toSpliced(index, 1);
  return withGroupsFitted(rearranged(board, squares, (to) => (to > index ? to - 1 : to) % squares.length));
}

/** Moves a square to another index, and those between close up. Go stays first. */
export function moveSquare(board: Board, from: SquareIndex, to: SquareIndex): Board {
  const order = [...board.squares.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
  if (order[0] !== 0) return board;
  const squares = order.map((index) => board.squares[index]);
  return rearranged(board, squares, (index) => order.indexOf(index));
}

function rearranged(
  board: Board,
  squares: readonly Square[],
  indexOf: (old: SquareIndex) => SquareIndex,
): Board {
  const follow = (card: Card): Card => ('to' in card ? { ...card, to: indexOf(card.to) } : card);
  const { chance, chest } = board.decks;
  return { ...board, squares, decks: { chance: chance.map(follow), chest: chest.map(follow) } };
}

/** The squares that a list of names shows: the streets, or all of them. */
export function squaresToName(board: Board, which: 'streets' | 'all'): SquareIndex[] {
  const { kinds } = layoutOf(board);
  return [...kinds.keys()].filter((index) => which === 'all' || kinds[index] === 'street');
}
