import { isDeed, layoutOf, rulesFor } from '@freehold/engine';
import type { Board, Deed, RuleSetName, SquareIndex } from '@freehold/engine';
import { reject, type Path } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { counted, quoted } from '../text/wording.ts';
import { assertDecks } from './check-decks.ts';

function unworkable(path: Path, message: string): never {
  return reject('unworkable-board', message, { path });
}

/**
 * Rejects a board on which a game could not be played. `playedAs` is the rule set that has already cut it down; a
 * board file has none, and in one a spare rent is taken for a slip.
 */
export function assertBoard(board: Board, playedAs?: RuleSetName): void {
  const { squares, groups } = board;
  if (squares[0]?.kind !== 'go') unworkable(['squares', 0], 'The first square must be Go: kind: go.');
  groups.forEach(({ id }, place) => {
    if (groups.findIndex((other) => other.id === id) === place) return;
    unworkable(['groups', place], `There are two groups with the id ${quoted(id)}.`);
  });
  for (const index of squares.keys()) assertSquare(board, index, playedAs);
  assertDeedsDiffer(board);
  assertDecks(board);
}

function assertDeedsDiffer({ squares }: Board): void {
  const deedCalled = new Map<string, SquareIndex>();
  for (const [index, square] of squares.entries()) {
    if (!isDeed(square)) continue;
    const twin = deedCalled.get(fold(square.name));
    if (twin !== undefined)
      unworkable(
        ['squares', index, 'name'],
        `Squares ${twin} and ${index} are both deeds called ${square.name}.`,
      );
    deedCalled.set(fold(square.name), index);
  }
}

function assertSquare(board: Board, index: SquareIndex, playedAs: RuleSetName | undefined): void {
  const square = board.squares[index];
  const { kind, name } = square;
  const path = ['squares', index];
  const { kinds, jail } = layoutOf(board);
  if (!/[\p{L}\p{So}]/u.test(name)) {
    unworkable(
      [...path, 'name'],
      `The name ${quoted(name)} needs a letter, since a bare number is an index.`,
    );
  }
  if ((kind === 'go' || kind === 'jail') && kinds.indexOf(kind) < index) {
    unworkable(path, `A board may have only one ${kind} square, and square ${kinds.indexOf(kind)} is it.`);
  }
  if (kind === 'go-to-jail' && jail === null)
    unworkable(path, `${name} sends players to jail, but there is no jail.`);
  if (isDeed(square)) assertRents(board, square, index, playedAs);
}

function assertRents(board: Board, deed: Deed, index: SquareIndex, playedAs: RuleSetName | undefined): void {
  const path = ['squares', index];
  const { groups, groupOf } = layoutOf(board);
  const group = groups[groupOf[index]];
  if (!board.groups.some(({ id }) => id === deed.group)) {
    unworkable([...path, 'group'], `There is no group with the id ${quoted(deed.group)}.`);
  }
  if (group.kind !== deed.kind) {
    const first = board.squares[group.squares[0]].name;
    unworkable(
      [...path, 'group'],
      `${deed.name} is a ${deed.kind}, so it cannot share a group with ${first}.`,
    );
  }
  if (deed.kind === 'street') {
    const { topLevel } = rulesFor(playedAs ?? 'classic');
    if (deed.rents.length === topLevel + 1) return;
    const message = `${deed.name} needs ${topLevel + 1} rents, from bare to fully built, not ${deed.rents.length}.`;
    unworkable([...path, 'rents'], message + commaHint(deed.rents.length > topLevel + 1));
  }
  const [noun, figures] = deed.kind === 'railroad' ? ['rent', deed.rents] : ['multiplier', deed.multipliers];
  if (figures.length === group.squares.length || (playedAs && figures.length > group.squares.length)) return;
  const needs = `${deed.name} needs ${counted(group.squares.length, noun)}, one for each deed of its group`;
  unworkable(
    [...path, `${noun}s`],
    `${needs}, not ${figures.length}.${commaHint(figures.length > group.squares.length)}`,
  );
}

function commaHint(tooMany: boolean): string {
  return tooMany ? ' Between brackets, an amount with a comma needs quotes: "1,500".' : '';
}
