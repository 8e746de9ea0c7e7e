import { HOTEL, type Board } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { reject } from '../problem.ts';
import { list, object, variants, type Fields } from '../shape/collections.ts';
import { amount, choice, text, whole } from '../shape/scalars.ts';
import { described, hinted, optional, refined, type Shape } from '../shape/shape.ts';
import { quoted } from '../text/wording.ts';

/** Sums of the largest amounts times this stay exact. */
const LARGEST_MULTIPLIER = 10_000;

/** The name of a board, a square, a group or a card. */
export const boardName = text(LIMITS.name);

/** What is written before an amount. */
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

/** Every kind of square with its figures, and the shapes of the keys that a file may leave out. */
export function squareShape<Name, Group>(
  name: Shape<Name>,
  otherGroup: Shape<Group>,
): Shape<SquareWith<Name, Group>> {
  const price = described('The list price. A mortgage pays half.', amount());
  const byCount = 'by how many of the group the owner holds, from one.';
  const multiplier = whole(0, LARGEST_MULTIPLIER);
  const plain = { name };
  return variants('kind', t`kind of square`, {
    street: {
      name,
      group: described('The id of its colour group.', boardName),
      price,
      rents: described(
        'Six rents: bare, with one to four houses, and with a hotel.',
        list(amount(), 2 * HOTEL + 2),
      ),
      houseCost: described('The price of a house.', amount()),
    },
    railroad: {
      name,
      group: otherGroup,
      price,
      rents: described(`Rents ${byCount}`, list(amount(), LIMITS.squares)),
    },
    utility: {
      name,
      group: otherGroup,
      price,
      multipliers: described(`What the roll is multiplied by, ${byCount}`, list(multiplier, LIMITS.squares)),
    },
    tax: { name, amount: amount() },
    go: plain,
    jail: plain,
    'go-to-jail': plain,
    'free-parking': plain,
    chance: plain,
    chest: plain,
    blank: plain,
  } satisfies Record<Square['kind'], Fields>) as Shape<SquareWith<Name, Group>>;
}

type Square = Board['squares'][number];
type Card = Board['decks']['chance'][number];

/** Each member of a union, with some of its keys given other types. */
type With<Union, Changes> = Union extends unknown
  ? { [Key in keyof Union]: Key extends keyof Changes ? Changes[Key] : Union[Key] }
  : never;

type SquareWith<Name, Group> = With<Square, { name: Name; group: Group | string }>;

/** A card whose id, text and target are as a board file, or as a record, has them. */
export type CardWith<Words, Target> = With<Card, { id: Words; text: Words; to: Target }>;

/** Every effect of a card with its figures. */
export function cardShape<Words, Target>(
  words: { readonly id: Shape<Words>; readonly text: Shape<Words> },
  to: Shape<Target>,
): Shape<CardWith<Words, Target>> {
  const multiplier = whole(0, LARGEST_MULTIPLIER);
  const money = { ...words, amount: amount() };
  return variants('effect', t`card effect`, {
    advance: { ...words, to },
    'advance-nearest': {
      ...words,
      kind: choice(t`kind of deed to advance to`, ['railroad', 'utility']),
      rentMultiplier: optional(multiplier, 'The usual rent is multiplied by this.'),
      diceMultiplier: optional(multiplier, 'The rent is a fresh roll times this.'),
    },
    'move-back': { ...words, spaces: whole(1, LIMITS.squares) },
    'go-to-jail': words,
    'get-out-of-jail': words,
    collect: money,
    pay: money,
    'pay-each-player': money,
    'collect-from-each-player': money,
    repairs: { ...words, house: amount(), hotel: amount() },
  } satisfies Record<Card['effect'], Fields>) as Shape<CardWith<Words, Target>>;
}

/** A whole board with nothing left to a default, as a record's header holds it. */
export function storedBoardShape(): Shape<Board> {
  const deck = list(cardShape({ id: boardName, text: text(LIMITS.cardText) }, whole()), LIMITS.cardsInDeck);
  return object({
    name: boardName,
    currency,
    groups: list(object({ id: boardName, name: boardName, color }), LIMITS.squares),
    squares: list(squareShape(boardName, boardName), LIMITS.squares),
    decks: object({ chance: deck, chest: deck }),
  });
}
