import { isDeed, layoutOf, rulesFor, takesBuildings } from '@freehold/engine';
import type { Board, Deed, RuleSetName, SquareIndex, Street } from '@freehold/engine';
import { plural, t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { unworkable, type Problem } from '../problem.ts';
import { problemsIn } from '../shape/shape.ts';
import { fold } from '../text/fold.ts';
import { quoted } from '../text/wording.ts';
import { storedBoardShape } from './board-shape.ts';
import { deckFlaws, type Flaw } from './check-decks.ts';

/**
 * Rejects a board on which a game could not be played. `playedAs` is the rule set that has already cut it down; a
 * board file has none, and in one a spare rent is taken for a slip.
 */
export function assertBoard(board: Board, playedAs?: RuleSetName): void {
  const [first] = boardFlaws(board, playedAs);
  if (first) unworkable(...first);
}

/** Every mistake of a board that is being made, one for each place. With none, it can be played and saved. */
export function boardProblems(board: Board): Problem[] {
  const misshapen = problemsIn(storedBoardShape(), board, 'board');
  const flaws = [...sizeFlaws(board.squares.length), ...boardFlaws(board, undefined)]
    .map(([path, message]): Problem => ({ code: 'unworkable-board', path, message }))
    // A value that cannot be read is told once, and not again for what follows from it.
    .filter(
      ({ path }) => !misshapen.some((other) => `${String(other.path)},`.startsWith(`${String(path)},`)),
    );
  return [...misshapen, ...flaws];
}

/** A ring that is too short or too long for a board of one's own. `simple` may cut one shorter. */
export function* sizeFlaws(size: number): Generator<Flaw> {
  if (size >= LIMITS.fewestSquares && size <= LIMITS.squares) return;
  yield [['squares'], t`A board needs ${LIMITS.fewestSquares} to ${LIMITS.squares} squares, not ${size}.`];
}

function* boardFlaws(board: Board, playedAs: RuleSetName | undefined): Generator<Flaw> {
  const { squares, groups } = board;
  if (squares[0]?.kind !== 'go') yield [['squares', 0], t`The first square must be Go: kind: go.`];
  for (const [place, { id }] of groups.entries()) {
    if (groups.findIndex((other) => other.id === id) === place) continue;
    yield [['groups', place], t`There are two groups with the id ${quoted(id)}.`];
  }
  for (const index of squares.keys()) yield* squareFlaws(board, index, playedAs);
  yield* twinDeeds(board);
  yield* deckFlaws(board);
}

function* twinDeeds({ squares }: Board): Generator<Flaw> {
  const deedCalled = new Map<string, SquareIndex>();
  for (const [index, square] of squares.entries()) {
    if (!isDeed(square)) continue;
    const twin = deedCalled.get(fold(square.name));
    if (twin === undefined) deedCalled.set(fold(square.name), index);
    else
      yield [
        ['squares', index, 'name'],
        t`Squares ${twin} and ${index} are both deeds called ${square.name}.`,
      ];
  }
}

function* squareFlaws(board: Board, index: SquareIndex, playedAs: RuleSetName | undefined): Generator<Flaw> {
  const square = board.squares[index];
  const { kind, name } = square;
  const path = ['squares', index];
  const { kinds, jail } = layoutOf(board);
  if (!/[\p{L}\p{So}]/u.test(name))
    yield [[...path, 'name'], t`The name ${quoted(name)} needs a letter or a picture in it.`];
  if ((kind === 'go' || kind === 'jail') && kinds.indexOf(kind) < index)
    yield [path, t`A board may have only one ${kind} square, and square ${kinds.indexOf(kind)} is it.`];
  if (kind === 'go-to-jail' && jail === null)
    yield [path, t`${name} sends players to jail, but there is no jail.`];
  if (!isDeed(square)) return;
  for (const [key, message] of deedFlaws(board, square, index, playedAs)) yield [[...path, ...key], message];
}

function* deedFlaws(
  board: Board,
  deed: Deed,
  index: SquareIndex,
  playedAs: RuleSetName | undefined,
): Generator<Flaw> {
  const { groups, groupOf } = layoutOf(board);
  const { squares } = groups[groupOf[index]];
  const first = board.squares[squares[0]];
  if (!board.groups.some(({ id }) => id === deed.group))
    yield [['group'], t`There is no group with the id ${quoted(deed.group)}.`];
  if (first.kind !== deed.kind) {
    yield [['group'], t`${deed.name} is a ${deed.kind}, so it cannot share a group with ${first.name}.`];
    return;
  }
  if (deed.kind === 'street') return yield* streetFlaws(deed, first as Street, playedAs ?? 'classic');
  const [key, figures] = deed.kind === 'railroad' ? ['rents', deed.rents] : ['multipliers', deed.multipliers];
  const size = squares.filter((square) => board.squares[square].kind === deed.kind).length;
  if (figures.length === size || (playedAs && figures.length > size)) return;
  const message =
    key === 'rents'
      ? t`${deed.name} needs ${plural(size, '# rent', '# rents')}, one for each deed of its group, not ${figures.length}.`
      : t`${deed.name} needs ${plural(size, '# multiplier', '# multipliers')}, one for each deed of its group, not ${figures.length}.`;
  yield [[key], message + commaHint(figures.length > size)];
}

function* streetFlaws(street: Street, first: Street, rules: RuleSetName): Generator<Flaw> {
  const { name, rents, houseCost } = street;
  const full = rulesFor(rules).topLevel + 1;
  const isBare = rents.length === 1 && rules === 'classic';
  if (isBare && houseCost !== 0) {
    yield [
      ['rents'],
      t`${name} has a house cost, so it needs ${full} rents, from bare to fully built, not 1.`,
    ];
  } else if (!isBare && rents.length !== full) {
    const message = t`${name} needs ${full} rents, from bare to fully built, not ${rents.length}.`;
    yield [['rents'], message + commaHint(rents.length > full)];
  } else if (takesBuildings(street) !== takesBuildings(first)) {
    const [bare, built] = isBare ? [name, first.name] : [first.name, name];
    yield [['rents'], t`${bare} has one rent and ${built} takes houses, so they cannot share a group.`];
  }
}

function commaHint(tooMany: boolean): string {
  return tooMany ? ` ${t`Between brackets, an amount with a comma needs quotes: "1,500".`}` : '';
}
