import { BOARDS, type BoardName } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { inside } from '../problem.ts';
import { list, object } from '../shape/collections.ts';
import { FILE_KEYS } from '../shape/file-keys.ts';
import { choice, rejectKind, squareName, text } from '../shape/scalars.ts';
import { described, isEmpty, isMap, optional, type Shape, type ValueOf } from '../shape/shape.ts';
import { boardName, cardShape, color, currency, squareShape } from './board-shape.ts';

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

const square = squareShape(
  optional(boardName, 'Every deed needs one.'),
  optional(boardName, 'The id of its group. Default: its kind.'),
);

const card = cardShape(
  {
    id: optional(boardName, 'What position files call it. Default: made from its effect.'),
    text: optional(
      text(LIMITS.cardText),
      '{square}, {amount}, {house}, {hotel} and {spaces} stand for its figures.',
    ),
  },
  described('The square, by index or by name.', squareName),
);

const deck = optional(list(card, LIMITS.cardsInDeck));

/** A board file. */
export const boardFileShape = object(
  {
    name: optional(boardName, 'What the board is called.'),
    extends: optional(choice(t`built-in board`, BOARD_NAMES), 'The board to start from.'),
    currency: optional(currency, 'What is written before an amount. Default: $.'),
    rename: optional(renames, 'New names for squares of the extended board, by index or by old name.'),
    groups: optional(list(group, LIMITS.squares), 'The names and colours of groups.'),
    squares: optional(
      list(square, LIMITS.squares),
      `The ring, from Go: ${LIMITS.fewestSquares} squares or more.`,
    ),
    decks: optional(object({ chance: deck, chest: deck }, { communityChest: 'chest' }), 'The cards.'),
    ...FILE_KEYS,
  },
  { cards: 'decks', names: 'rename', base: 'extends', title: 'name', spaces: 'squares' },
);

/** A board file whose values are read, but not yet fitted together. */
export type BoardFile = ValueOf<typeof boardFileShape>;
