import { BOARDS, type BoardName, type DeckName, type Options } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { optionsShape } from '../position/options.ts';
import { attempt, inside } from '../problem.ts';
import { list, object, peek } from '../shape/collections.ts';
import { FILE_KEYS } from '../shape/file-keys.ts';
import { amount, choice, flag, rejectKind, squareName, text } from '../shape/scalars.ts';
import { described, isEmpty, isMap, optional, type Shape, type ValueOf } from '../shape/shape.ts';
import {
  boardName,
  cardShape,
  color,
  currency,
  squareShape,
  type CardWith,
  type SquareWith,
} from './board-shape.ts';

/** The names of the built-in boards. */
export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];

/** Squares, each with the new name that it is given. */
const renames: Shape<[square: string, name: string][]> = {
  schema: { type: 'object', additionalProperties: boardName.schema },
  read(value, key) {
    if (!isMap(value))
      return rejectKind(key, t`squares with their new names, such as Boardwalk: The Pier`, value);
    return Object.entries(value)
      .filter(([, name]) => !isEmpty(name))
      .map(([square, name]) =>
        inside([square], () => [squareName.read(square, key), boardName.read(name, square)]),
      );
  },
};

const group = object(
  {
    id: described('What its squares give as their group.', boardName),
    name: optional(boardName, 'Default: the id.'),
    color: optional(color, 'Such as "#d9529c".'),
  },
  { colour: 'color' },
);

const base = choice(t`built-in board`, BOARD_NAMES);

/** A board file whose values are read, but not yet fitted together. */
export interface BoardFile {
  readonly name?: string;
  readonly extends?: BoardName;
  readonly currency?: string;
  readonly currencyAfter?: boolean;
  readonly options?: Partial<Options>;
  readonly rename?: ValueOf<typeof renames>;
  readonly groups?: readonly ValueOf<typeof group>[];
  readonly squares?: readonly SquareWith<string | undefined, string | undefined>[];
  readonly decks?: Partial<Record<DeckName, readonly CardWith<string | undefined, string>[]>>;
}

/** A board file whose amounts may carry a sign. */
function shapeIn(sign?: string): Shape<BoardFile> {
  const money = amount(0, LIMITS.amount, sign);
  const square = squareShape(
    optional(boardName, 'Every deed needs one.'),
    optional(boardName, 'The id of its group. Default: its kind.'),
    money,
  );
  const words = {
    id: optional(boardName, 'What position files call it. Default: made from its effect.'),
    text: optional(
      text(LIMITS.cardText),
      '{square}, {amount}, {house}, {hotel}, {spaces} and {deck} stand for its figures.',
    ),
  };
  const card = cardShape(words, described('The square, by index or by name.', squareName), money);
  const deck = optional(list(card, LIMITS.cardsInDeck));
  const fields = {
    name: optional(boardName, 'What the board is called.'),
    extends: optional(base, 'The board to start from.'),
    currency: optional(currency, 'The sign of its money. Default: $.'),
    currencyAfter: optional(flag, 'The sign follows the amount, as in 1,500 kr.'),
    options: optional(optionsShape(sign), "The edition's own options. Those of a game win over them."),
    rename: optional(renames, 'New names for squares of the extended board, by index or by old name.'),
    groups: optional(list(group, LIMITS.squares), 'The names and colours of groups.'),
    squares: optional(
      list(square, LIMITS.squares),
      `The ring, from Go: ${LIMITS.fewestSquares} squares or more.`,
    ),
    decks: optional(object({ chance: deck, chest: deck }, { communityChest: 'chest' }), 'The cards.'),
    ...FILE_KEYS,
  };
  const synonyms = {
    cards: 'decks',
    names: 'rename',
    base: 'extends',
    title: 'name',
    spaces: 'squares',
    settings: 'options',
  } as const;
  return object(fields, synonyms) as Shape<BoardFile>;
}

/** The sign that a file states or inherits. A slip in either key is told when the whole file is read. */
function signOf(value: unknown): string | undefined {
  const stated = attempt(() => currency.read(peek(value, 'currency'), 'currency'));
  const extended = attempt(() => BOARDS[base.read(peek(value, 'extends'), 'extends')].currency);
  return [stated, extended].find((sign) => sign.ok)?.value;
}

/** A board file. */
export const boardFileShape: Shape<BoardFile> = {
  schema: shapeIn().schema,
  read: (value, key) => shapeIn(signOf(value)).read(value, key),
};
