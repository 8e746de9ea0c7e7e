import type { Board, Items, Money, Party, Seat, SquareIndex } from '@freehold/engine';

/** A run of words. Players, squares and money are marked, so that an app can colour them and isolate users' text. */
export type Part = Readonly<
  | { kind: 'text'; text: string }
  | { kind: 'money'; text: string }
  | { kind: 'player'; text: string; seat: Seat }
  | { kind: 'square'; text: string; square: SquareIndex }
>;

/** A sentence or a label, in parts. */
export type Phrase = readonly Part[];

/** The names that sentences are made from. A game's state and its position both serve. */
export interface Cast {
  readonly board: Board;
  readonly players: readonly { readonly name: string }[];
}

/** Builds a phrase from a template whose holes are phrases, words or numbers. */
export function say(texts: TemplateStringsArray, ...holes: (Phrase | string | number)[]): Phrase {
  const parts = texts.flatMap((text, place) => [...asPhrase(text), ...asPhrase(holes[place] ?? '')]);
  return parts.filter((part) => part.text !== '');
}

function asPhrase(words: Phrase | string | number): Phrase {
  return typeof words === 'object' ? words : [{ kind: 'text', text: String(words) }];
}

/** A phrase as plain words. */
export function textOf(phrase: Phrase): string {
  return phrase.map((part) => part.text).join('');
}

/** An amount in the board's currency, such as `$1,500` or `-£20`. */
export function formatMoney({ board }: Pick<Cast, 'board'>, amount: Money): string {
  const digits = String(Math.abs(Math.round(amount))).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${amount <= -0.5 ? '-' : ''}${board.currency}${digits}`;
}

/** An amount, as a phrase. */
export function money(cast: Pick<Cast, 'board'>, amount: Money): Phrase {
  return [{ kind: 'money', text: formatMoney(cast, amount) }];
}

/** A player's name, or the bank or the pot, as a phrase. */
export function player(cast: Pick<Cast, 'players'>, party: Party): Phrase {
  if (typeof party !== 'number') return say`the ${party}`;
  const name = cast.players[party]?.name;
  return name === undefined ? say`seat ${party}` : [{ kind: 'player', text: name, seat: party }];
}

/** A square's name, as a phrase. */
export function square({ board }: Pick<Cast, 'board'>, index: SquareIndex): Phrase {
  const name = board.squares[index]?.name;
  return name === undefined ? say`square ${index}` : [{ kind: 'square', text: name, square: index }];
}

/** "A", "A and B", or "A, B and C". */
export function list(phrases: readonly Phrase[]): Phrase {
  return phrases.flatMap((phrase, place) =>
    place === 0 ? phrase : say`${place === phrases.length - 1 ? ' and ' : ', '}${phrase}`,
  );
}

/** Several players' names; with none, the bank. */
export function players(cast: Pick<Cast, 'players'>, seats: readonly Seat[]): Phrase {
  return seats.length > 0 ? list(seats.map((seat) => player(cast, seat))) : player(cast, 'bank');
}

/** Several squares' names. */
export function squares(cast: Cast, indexes: readonly SquareIndex[]): Phrase {
  return list(indexes.map((index) => square(cast, index)));
}

/** "1 house" or "3 houses". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** One side of a trade. Given which squares are mortgaged, it says so of its deeds. */
export function describeItems(cast: Cast, items: Items, mortgaged: readonly boolean[] = []): Phrase {
  const things = items.squares.map(
    (index) => say`${square(cast, index)}${mortgaged[index] ? ' (mortgaged)' : ''}`,
  );
  if (items.cash > 0) things.push(money(cast, items.cash));
  if (items.cards > 0)
    things.push(say`${items.cards === 1 ? 'a jail card' : countOf(items.cards, 'jail card')}`);
  return things.length > 0 ? list(things) : say`nothing`;
}

/** Words with a capital first letter. */
export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A fraction as a percentage. */
export function percent(fraction: number, decimals = 1): string {
  return `${(fraction * 100).toFixed(decimals)}%`;
}
