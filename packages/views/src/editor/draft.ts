import { DECK_NAMES, OPTIONS, type Board, type Card, type Square } from '@freehold/engine';
import { LIMITS } from '@freehold/formats';

type Check = (value: unknown) => boolean;
type Checks = Readonly<Record<string, Check>>;

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const text: Check = (value) => typeof value === 'string';
const figure: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const oneOf =
  (...choices: unknown[]): Check =>
  (value) =>
    choices.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check, least: number, most: number): Check =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
const having =
  (checks: Checks): Check =>
  (value) =>
    isMap(value) && Object.entries(checks).every(([key, check]) => check(value[key]));
const variantOf =
  (key: string, shared: Checks, variants: Readonly<Record<string, Checks>>): Check =>
  (value) =>
    isMap(value) &&
    Object.hasOwn(variants, String(value[key])) &&
    having({ ...shared, ...variants[String(value[key])] })(value);

const figures = listOf(figure, 1, LIMITS.squares);
const deed = { group: text, price: figure };
const money = { amount: figure };

const SQUARES: Record<Square['kind'], Checks> = {
  street: { ...deed, rents: figures, houseCost: figure },
  railroad: { ...deed, rents: figures },
  utility: { ...deed, multipliers: figures },
  tax: { ...money, percent: optional(figure) },
  bonus: money,
  go: {},
  jail: {},
  'go-to-jail': {},
  'free-parking': {},
  chance: {},
  chest: {},
  blank: {},
};

const CARDS: Record<Card['effect'], Checks> = {
  advance: { to: figure },
  'move-back-to': { to: figure },
  'advance-nearest': {
    kind: oneOf('railroad', 'utility'),
    rentMultiplier: optional(figure),
    diceMultiplier: optional(figure),
  },
  'move-back': { spaces: figure },
  'move-forward': { spaces: figure },
  'pay-or-draw': { ...money, deck: oneOf(...DECK_NAMES) },
  'go-to-jail': {},
  'get-out-of-jail': {},
  collect: money,
  pay: money,
  'pay-each-player': money,
  'collect-from-each-player': money,
  repairs: { house: figure, hotel: figure },
};

const color: Check = (value) => typeof value === 'string' && /^#[\da-f]{6}$/.test(value);
const option: Check = (value) => figure(value) || oneOf(true, false, null, 'unlimited')(value);
const deck = listOf(variantOf('effect', { id: text, text }, CARDS), 0, LIMITS.cardsInDeck);

const hasShape = having({
  name: text,
  currency: text,
  currencyAfter: optional(oneOf(true)),
  options: optional(having(Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, optional(option)])))),
  groups: listOf(having({ id: text, name: text, color }), 0, LIMITS.squares),
  squares: listOf(variantOf('kind', { name: text }, SQUARES), LIMITS.fewestSquares, LIMITS.squares),
  decks: having({ chance: deck, chest: deck }),
});

/**
 * Whether a stored value is a board that the editor can draw. Unlike one from a board file, it may have any mistake
 * that the editor lets a person make, such as a street with no name.
 */
export function isDraft(value: unknown): value is Board {
  if (!hasShape(value)) return false;
  const { squares, decks } = value as Board;
  return [...decks.chance, ...decks.chest].every((card) => !('to' in card) || card.to < squares.length);
}
