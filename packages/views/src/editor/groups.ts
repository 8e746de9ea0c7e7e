import {
  ATLANTIC_CITY,
  isDeed,
  layoutOf,
  takesBuildings,
  type Board,
  type Deed,
  type Group,
  type GroupLayout,
  type SquareIndex,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { rentsOf, resizedRents, suggestedDeed, withRents } from './suggestions.ts';

const STANDARD_GROUPS = layoutOf(ATLANTIC_CITY).groups;

/** For groups beyond the standard ones. */
const MORE_COLORS = ['#7d4fb5', '#1fa6a0', '#a3c53a', '#f2a38f', '#8c2447', '#b9a7e8'];

/** A board whose groups all have squares, and whose railroads and utilities have a rent for each deed of their group. */
export function withGroupsFitted(board: Board): Board {
  const { groups, groupOf } = layoutOf(board);
  const squares = board.squares.map((square, index) => {
    if (!isDeed(square) || square.kind === 'street') return square;
    const size = groups[groupOf[index]].squares.length;
    return rentsOf(square).length === size ? square : withRents(square, resizedRents(square, size));
  });
  const isUsed = ({ id }: Group): boolean => groups.some((group) => group.id === id);
  return { ...board, groups: board.groups.filter(isUsed), squares };
}

/** The groups that a kind of deed may join, in board order. */
export function groupsFor(board: Board, kind: Deed['kind']): GroupLayout[] {
  return layoutOf(board).groups.filter((group) => group.kind === kind);
}

/** A group that the board does not have yet: a standard one if any is free. */
export function freshGroup({ groups }: Board, kind: Deed['kind']): Group {
  const isFree = (key: keyof Group, value: string): boolean => groups.every((group) => group[key] !== value);
  const standard = STANDARD_GROUPS.find(
    (group) => group.kind === kind && isFree('id', group.id) && isFree('color', group.color),
  );
  if (standard) return { id: standard.id, name: standard.name, color: standard.color };
  let number = groups.length + 1;
  while (!isFree('id', `group-${number}`)) number++;
  const color = MORE_COLORS.find((one) => isFree('color', one)) ?? MORE_COLORS[number % MORE_COLORS.length];
  return { id: `group-${number}`, name: t`Group ${number}`, color };
}

/** Moves a deed to a group, which may be a fresh one. A street takes buildings there if the others do. */
export function joinGroup(board: Board, index: SquareIndex, { id, name, color }: Group): Board {
  const fellow = board.squares.find((other, at) => at !== index && isDeed(other) && other.group === id);
  const moved = { ...(board.squares[index] as Deed), group: id };
  const deed = fellow ? builtOn(board, index, moved, takesBuildings(fellow)) : moved;
  const groups = board.groups.some((group) => group.id === id)
    ? board.groups
    : [...board.groups, { id, name, color }];
  return withGroupsFitted({ ...board, groups, squares: board.squares.with(index, deed) });
}

/** Renames a group, or colours it. */
export function changeGroup(board: Board, id: string, change: Partial<Omit<Group, 'id'>>): Board {
  return {
    ...board,
    groups: board.groups.map((group) => (group.id === id ? { ...group, ...change } : group)),
  };
}

/** Lets a group's streets take buildings, or leaves each with one rent. They get the suggested figures. */
export function allowBuildings(board: Board, id: string, allowed: boolean): Board {
  const squares = board.squares.map((square, index) =>
    isDeed(square) && square.group === id ? builtOn(board, index, square, allowed) : square,
  );
  return { ...board, squares };
}

/** Gives a deed's price and rents to the rest of its group. */
export function shareFigures(board: Board, index: SquareIndex): Board {
  const deed = board.squares[index] as Deed;
  const squares = board.squares.map((square) =>
    isDeed(square) && square.group === deed.group ? { ...deed, name: square.name } : square,
  );
  return { ...board, squares };
}

function builtOn(board: Board, index: SquareIndex, deed: Deed, allowed: boolean): Deed {
  if (deed.kind !== 'street' || takesBuildings(deed) === allowed) return deed;
  return suggestedDeed(board, index, { ...deed, rents: allowed ? [0, 0] : [0] });
}
