import { isDeed, layoutOf, rulesFor } from '@freehold/engine';
import type { Board, Deed, RuleSetName, SquareIndex } from '@freehold/engine';
import { plural, t } from '@freehold/i18n';
import { unworkable } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { quoted } from '../text/wording.ts';
import { assertDecks } from './check-decks.ts';

/**
 * Rejects a board on which a game could not be played. `playedAs` is the rule set that has already cut it down; a
 * board file has none, and in one a spare rent is taken for a slip.
 */
export function assertBoard(board: Board, playedAs?: RuleSetName): void {
  const { squares, groups } = board;
  if (squares[0]?.kind !== 'go') unworkable(['squares', 0], t`The first square must be Go: kind: go.`);
  groups.forEach(({ id }, place) => {
    if (groups.findIndex((other) => other.id === id) === place) return;
    unworkable(['groups', place], t`There are two groups with the id ${quoted(id)}.`);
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
        t`Squares ${twin} and ${index} are both deeds called ${square.name}.`,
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
      t`The name ${quoted(name)} needs a letter, since a bare number is an index.`,
    );
  }
  if ((kind === 'go' || kind === 'jail') && kinds.indexOf(kind) < index) {
    unworkable(path, t`A board may have only one ${kind} square, and square ${kinds.indexOf(kind)} is it.`);
  }
  if (kind === 'go-to-jail' && jail === null)
    unworkable(path, t`${name} sends players to jail, but there is no jail.`);
  if (isDeed(square)) assertRents(board, square, index, playedAs);
}

function assertRents(board: Board, deed: Deed, index: SquareIndex, playedAs: RuleSetName | undefined): void {
  const path = ['squares', index];
  const { groups, groupOf } = layoutOf(board);
  const group = groups[groupOf[index]];
  if (!board.groups.some(({ id }) => id === deed.group)) {
    unworkable([...path, 'group'], t`There is no group with the id ${quoted(deed.group)}.`);
  }
  if (group.kind !== deed.kind) {
    const first = board.squares[group.squares[0]].name;
    unworkable(
      [...path, 'group'],
      t`${deed.name} is a ${deed.kind}, so it cannot share a group with ${first}.`,
    );
  }
  if (deed.kind === 'street') {
    const { topLevel } = rulesFor(playedAs ?? 'classic');
    if (deed.rents.length === topLevel + 1) return;
    const message = t`${deed.name} needs ${topLevel + 1} rents, from bare to fully built, not ${deed.rents.length}.`;
    unworkable([...path, 'rents'], message + commaHint(deed.rents.length > topLevel + 1));
  }
  const [key, figures] = deed.kind === 'railroad' ? ['rents', deed.rents] : ['multipliers', deed.multipliers];
  const size = group.squares.length;
  if (figures.length === size || (playedAs && figures.length > size)) return;
  const message =
    key === 'rents'
      ? t`${deed.name} needs ${plural(size, '# rent', '# rents')}, one for each deed of its group, not ${figures.length}.`
      : t`${deed.name} needs ${plural(size, '# multiplier', '# multipliers')}, one for each deed of its group, not ${figures.length}.`;
  unworkable([...path, key], message + commaHint(figures.length > size));
}

function commaHint(tooMany: boolean): string {
  return tooMany ? ` ${t`Between brackets, an amount with a comma needs quotes: "1,500".`}` : '';
}
