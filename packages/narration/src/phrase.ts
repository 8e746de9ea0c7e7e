import type { Board, Items, Party, Seat, SquareIndex } from '@freehold/engine';
import { list, say, t, type Phrase } from '@freehold/i18n';
import { money } from './money.ts';
import { describeJailCards, jailName, nameOf } from './names.ts';

/** The names that sentences are made from. A game's state and its position both serve. */
export interface Cast {
  readonly board: Board;
  readonly players: readonly { readonly name: string }[];
}

/** A player's name, or the bank or the pot, as a phrase. */
export function player(cast: Pick<Cast, 'players'>, party: Party): Phrase {
  if (typeof party !== 'number') return party === 'bank' ? say`the bank` : say`the pot`;
  const name = cast.players[party]?.name;
  return name === undefined ? say`seat ${party}` : [{ kind: 'player', text: name, seat: party }];
}

/** A square's name, as a phrase. */
export function square({ board }: Pick<Cast, 'board'>, index: SquareIndex): Phrase {
  const place = board.squares[index];
  return place ? [{ kind: 'square', text: nameOf(place), square: index }] : say`square ${index}`;
}

/** Several players' names; with none, the bank. */
export function players(cast: Pick<Cast, 'players'>, seats: readonly Seat[]): Phrase {
  return seats.length > 0 ? list(seats.map((seat) => player(cast, seat))) : player(cast, 'bank');
}

/** Several squares' names. */
export function squares(cast: Cast, indexes: readonly SquareIndex[]): Phrase {
  return list(indexes.map((index) => square(cast, index)));
}

/** One side of a trade. Given which squares are mortgaged, it says so of its deeds. */
export function describeItems(cast: Cast, items: Items, mortgaged: readonly boolean[] = []): Phrase {
  const things: (Phrase | string)[] = items.squares.map((index) =>
    mortgaged[index] ? say`${square(cast, index)} (mortgaged)` : square(cast, index),
  );
  if (items.cash > 0) things.push(money(cast, items.cash));
  // Nothing tells whether a board's own name takes "a" or "an".
  const isPlain = items.cards === 1 && jailName(cast) === t`jail`;
  if (items.cards > 0) things.push(isPlain ? t`a jail card` : describeJailCards(cast, items.cards));
  return things.length > 0 ? list(things) : say`nothing`;
}
