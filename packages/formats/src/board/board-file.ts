import {
  ATLANTIC_CITY,
  BOARDS,
  isDeed,
  type Board,
  type Card,
  type DeckName,
  type Group,
  type Square,
  type SquareIndex,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { readSquare } from '../notation/squares.ts';
import { amend, inside, reject, unworkable } from '../problem.ts';
import { peek } from '../shape/collections.ts';
import { assertVersion } from '../shape/file-keys.ts';
import { isMap } from '../shape/shape.ts';
import { findChoice, readChoice } from '../text/nearest.ts';
import { boardFileShape, type BoardFile } from './board-file-shape.ts';
import { tidyBoard } from './board-shape.ts';
import { assertBoard, sizeFlaws } from './check-board.ts';
import { defaultNameOf, defaultWordsOf } from './defaults.ts';

const CLASSIC = ATLANTIC_CITY;
const BARE: Board = { ...CLASSIC, groups: [], squares: [], decks: { chance: [], chest: [] } };

/** The board that the value of a board file describes. */
export function readBoard(value: unknown): Board {
  if (value === null) reject('missing-key', t`The file is empty. A board needs "squares" or "extends".`);
  if (!isMap(value))
    reject('bad-value', t`This is not a board file. The shortest is one line: extends: london`);
  if (peek(value, 'players') !== undefined)
    reject('bad-value', t`This is a position file, not a board file.`);
  assertVersion(value);
  const file = boardFileShape.read(value, 'board');
  if (!file.extends && !file.squares)
    reject('missing-key', t`A board needs "squares", or "extends" and a board.`);
  const base = file.extends ? BOARDS[file.extends] : BARE;
  const ring = file.squares ? squaresOf(file, base) : base.squares;
  const { squares, renamedBy } = renamed({ ...base, squares: ring }, file.rename ?? []);
  const withoutCards = tidyBoard({
    name: file.name ?? 'custom',
    currency: file.currency ?? base.currency,
    currencyAfter: file.currencyAfter ?? base.currencyAfter,
    options: { ...base.options, ...file.options },
    groups: groupsOf(file, base, squares),
    squares,
    decks: base.decks,
  });
  const decks = { chance: deckOf(file, 'chance', withoutCards), chest: deckOf(file, 'chest', withoutCards) };
  const board = { ...withoutCards, decks };
  try {
    assertBoard(board);
  } catch (thrown) {
    amend(thrown, ({ path = [], message }) => {
      const [part, place] = path;
      if (part === 'decks' && !file.decks?.[place as DeckName]) {
        const deck = t`The ${place} deck of ${String(file.extends)} does not fit.`;
        return { path: ['extends'], message: `${deck} ${message}` };
      }
      const key =
        renamedBy.get(place as SquareIndex) ?? (file.squares ? undefined : [...renamedBy.values()].at(-1));
      return part === 'squares' && key !== undefined ? { path: ['rename', key] } : {};
    });
  }
  return board;
}

function squaresOf({ squares = [], groups }: BoardFile, base: Board): Square[] {
  for (const flaw of sizeFlaws(squares.length)) unworkable(...flaw);
  const ids = [...(groups ?? []), ...base.groups].map(({ id }) => id);
  const groupCalled = (id: string, isStreet: boolean): string => {
    // Once a file lists its groups, a street in another is a slip, not a new group.
    if (groups && isStreet) return readChoice(id, ids, t`group`);
    if (!findChoice(id, ids)) ids.push(id);
    return findChoice(id, ids) as string;
  };
  return squares.map((square, index) =>
    inside(['squares', index], () => {
      const { kind, name, ...figures } = square;
      if (!('price' in square)) return { kind, name: name ?? defaultNameOf(kind), ...figures } as Square;
      if (name === undefined) reject('missing-key', t`A ${kind} needs a name.`);
      const group = inside(['group'], () => groupCalled(square.group ?? kind, kind === 'street'));
      return Object.assign({ kind, name, group }, figures, { group }) as Square;
    }),
  );
}

function renamed(
  board: Board,
  renames: readonly (readonly [string, string])[],
): { squares: Square[]; renamedBy: Map<SquareIndex, string> } {
  const squares = [...board.squares];
  const renamedBy = new Map<SquareIndex, string>();
  for (const [key, name] of renames) {
    inside(['rename', key], () => {
      // One line renames all the squares that share a name, such as the three called Chance.
      const shared = findChoice(
        key,
        board.squares.map((square) => square.name),
      );
      const found = [...squares.keys()].filter((index) => board.squares[index].name === shared);
      for (const index of found.length > 0 ? found : [readSquare(key, board)]) {
        if (renamedBy.has(index)) reject('repeated-key', t`${board.squares[index].name} is renamed twice.`);
        renamedBy.set(index, key);
        squares[index] = { ...squares[index], name };
      }
    });
  }
  return { squares, renamedBy };
}

function groupsOf({ groups = [] }: BoardFile, base: Board, squares: readonly Square[]): Group[] {
  const used = [...new Set(squares.filter(isDeed).map(({ group }) => group))];
  const listed = new Map<string, (typeof groups)[number]>();
  groups.forEach((group, place) =>
    inside(['groups', place], () => {
      const id = readChoice(group.id, used, t`group of squares`);
      if (listed.has(id)) reject('repeated-key', t`The group ${id} is listed twice.`);
      listed.set(id, group);
    }),
  );
  const ids = new Set([
    ...base.groups.map(({ id }) => id).filter((id) => used.includes(id)),
    ...listed.keys(),
    ...used,
  ]);
  return [...ids].map((id, place) => {
    const known = [...base.groups, ...CLASSIC.groups].find((group) => group.id === id);
    const { name, color } = listed.get(id) ?? {};
    const spare = CLASSIC.groups[place % CLASSIC.groups.length];
    return { id, name: name ?? known?.name ?? id, color: color ?? (known ?? spare).color };
  });
}

function deckOf({ decks }: BoardFile, deck: DeckName, board: Board): readonly Card[] {
  const effectsById = new Map<string, string[]>();
  const cards = decks?.[deck]?.map(({ id, text, ...stated }, place): Card => {
    const effect =
      'to' in stated
        ? { ...stated, to: inside(['decks', deck, place, 'to'], () => readSquare(stated.to, board)) }
        : stated;
    const words = defaultWordsOf(effect);
    // Two cards may differ in figures that their default id leaves out.
    const effects = [...new Set([...(effectsById.get(words.id) ?? []), JSON.stringify(effect)])];
    effectsById.set(words.id, effects);
    const variant = effects.indexOf(JSON.stringify(effect));
    return {
      id: id ?? (variant === 0 ? words.id : `${words.id}-${variant + 1}`),
      text: text ?? words.text,
      ...effect,
    };
  });
  return cards ?? board.decks[deck];
}
