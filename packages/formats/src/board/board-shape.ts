import { DECK_NAMES, HOTEL, type Board, type Card, type Square } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { optionsShape } from '../position/options.ts';
import { reject } from '../problem.ts';
import { list, object, variants, type Fields } from '../shape/collections.ts';
import { amount, choice, flag, percent, text, whole } from '../shape/scalars.ts';
import { described, hinted, optional, refined, type Shape } from '../shape/shape.ts';
import { quoted } from '../text/wording.ts';

/** The largest rent, which is a utility's, times this stays exact. */
const LARGEST_RENT_MULTIPLIER = 10_000;

/** The name of a board, a square, a group or a card. */
export const boardName = text(LIMITS.name);

/** What is written beside an amount. */
export const currency = refined(text(4), (sign) =>
  /[\d+:\s]/.test(sign)
    ? reject('bad-value', t`${quoted(sign)} cannot be a currency sign. Try $, £ or kr.`)
    : sign,
);

/** `#rrggbb`, or its short form. */
export const color = refined(hinted(text(LIMITS.name), { pattern: '^#?([0-9a-fA-F]{3}){1,2}$' }), (typed) => {
  const [, digits] = /^#?((?:[\da-f]{3}){1,2})$/.exec(typed.toLowerCase()) ?? [];
  if (!digits) reject('bad-value', t`${quoted(typed)} is not a colour. Write it like "#d9529c".`);
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
});

/** Each member of a union, with some of its keys given other types. */
type With<Union, Changes> = Union extends unknown
  ? { [Key in keyof Union]: Key extends keyof Changes ? Changes[Key] : Union[Key] }
  : never;

/** A square whose name and group are as a board file, or as a record, has them. */
export type SquareWith<Name, Group> = With<Square, { name: Name; group: Group | string }>;

/** A card whose id, text and target are as a board file, or as a record, has them. */
export type CardWith<Words, Target> = With<Card, { id: Words; text: Words; to: Target }>;

/** Every kind of square with its figures, and the shapes of the keys that a file may leave out. */
export function squareShape<Name, Group>(
  name: Shape<Name>,
  otherGroup: Shape<Group>,
  money: Shape<number>,
): Shape<SquareWith<Name, Group>> {
  const price = described('The list price. A mortgage pays half.', money);
  const byCount = 'by how many of the group the owner holds, from one.';
  const plain = { name };
  const stated = variants('kind', t`kind of square`, {
    street: {
      name,
      group: described('The id of its colour group.', boardName),
      price,
      rents: described(
        'Six rents: bare, with one to four houses, and with a hotel. With only one, nothing can be built.',
        list(money, 2 * HOTEL + 2),
      ),
      houseCost: optional(money, 'The price of a house. A street with one rent has none.'),
    },
    railroad: {
      name,
      group: otherGroup,
      price,
      rents: described(`Rents ${byCount}`, list(money, LIMITS.squares)),
    },
    utility: {
      name,
      group: otherGroup,
      price,
      multipliers: described(`What the roll is multiplied by, ${byCount}`, list(money, LIMITS.squares)),
    },
    tax: {
      name,
      amount: optional(money, 'What it costs. Beside a percent, the most that it costs.'),
      percent: optional(percent(1), "The share of the visitor's cash, deeds and buildings that it costs."),
    },
    bonus: { name, amount: described('What the bank pays whoever lands here.', money) },
    go: plain,
    jail: plain,
    'go-to-jail': plain,
    'free-parking': plain,
    chance: plain,
    chest: plain,
    blank: plain,
  } satisfies Record<Square['kind'], Fields>) as Shape<Partial<Square>>;
  return refined(stated, (square) => {
    if (square.kind === 'street' && square.houseCost === undefined)
      return square.rents?.length === 1 ? { ...square, houseCost: 0 } : rejectMissing('houseCost');
    if (square.kind !== 'tax' || square.amount !== undefined) return square;
    const { percent: share, ...tax } = square;
    return share === undefined ? rejectMissing('amount') : { ...tax, amount: 0, percent: share };
  }) as Shape<SquareWith<Name, Group>>;
}

function rejectMissing(key: string): never {
  return reject('missing-key', t`The key ${quoted(key)} is missing.`);
}

/** Every effect of a card with its figures. */
export function cardShape<Words, Target>(
  words: { readonly id: Shape<Words>; readonly text: Shape<Words> },
  to: Shape<Target>,
  money: Shape<number>,
): Shape<CardWith<Words, Target>> {
  const spaces = whole(1, LIMITS.squares);
  const paying = { ...words, amount: money };
  const stated = variants('effect', t`card effect`, {
    advance: { ...words, to },
    'advance-nearest': {
      ...words,
      kind: choice(t`kind of deed to advance to`, ['railroad', 'utility']),
      rentMultiplier: optional(whole(0, LARGEST_RENT_MULTIPLIER), 'The usual rent is multiplied by this.'),
      diceMultiplier: optional(money, 'The rent is a fresh roll times this.'),
    },
    'move-forward': { ...words, spaces },
    'move-back': { ...words, spaces: optional(spaces), to: optional(to) },
    'move-back-to': { ...words, to },
    'go-to-jail': words,
    'get-out-of-jail': words,
    collect: paying,
    pay: paying,
    'pay-or-draw': {
      ...paying,
      deck: described('The deck to draw from in place of paying.', choice(t`deck`, DECK_NAMES)),
    },
    'pay-each-player': paying,
    'collect-from-each-player': paying,
    repairs: { ...words, house: money, hotel: money },
  } satisfies Record<Card['effect'], Fields>) as Shape<{ readonly effect: Card['effect'] }>;
  return refined(stated, (card) => {
    if (card.effect !== 'move-back') return card;
    if ('to' in card === 'spaces' in card)
      reject('bad-value', t`A card that moves back needs either "spaces" or "to", and not both.`);
    return 'to' in card ? { ...card, effect: 'move-back-to' } : card;
  }) as Shape<CardWith<Words, Target>>;
}

/** A whole board with nothing left to a default, as a record's header holds it. */
export function storedBoardShape(): Shape<Board> {
  const card = cardShape({ id: boardName, text: text(LIMITS.cardText) }, whole(), amount());
  const deck = list(card, LIMITS.cardsInDeck);
  const stated = object({
    name: boardName,
    currency,
    currencyAfter: optional(flag),
    options: optional(optionsShape()),
    groups: list(object({ id: boardName, name: boardName, color }), LIMITS.squares),
    squares: list(squareShape(boardName, boardName, amount()), LIMITS.squares),
    decks: object({ chance: deck, chest: deck }),
  });
  return refined(stated, tidyBoard);
}

/** A board in its one form, which has no key for what it does not use. */
export function tidyBoard(board: Omit<Board, 'currencyAfter'> & { readonly currencyAfter?: boolean }): Board {
  const { name, currencyAfter, groups, squares, decks } = board;
  // No limit is every limit's default.
  const options = Object.entries(board.options ?? {}).filter(([, value]) => (value ?? null) !== null);
  return {
    name,
    currency: board.currency,
    ...(currencyAfter && { currencyAfter }),
    ...(options.length > 0 && { options: Object.fromEntries(options) }),
    groups,
    squares,
    decks,
  };
}
