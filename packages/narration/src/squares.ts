import {
  deedsHeldIn,
  groupOf,
  isDeed,
  mortgageValue,
  NOBODY,
  type Deed,
  type GameState,
  type PlainSquare,
  type SquareIndex,
} from '@freehold/engine';
import { describeLevel } from './facts.ts';
import { formatMoney, list, player, players, say, square, type Phrase } from './phrase.ts';

/** One line of a deed. The `current` one is the rent that applies now. */
export interface DeedRow {
  readonly label: string;
  readonly value: string;
  readonly current: boolean;
}

/** What is shown when a square is opened. */
export interface SquareCard {
  readonly name: string;
  /** A deed's group. */
  readonly group: { readonly name: string; readonly color: string } | null;
  /** Who owns a deed, or what another square does. */
  readonly status: Phrase;
  readonly rents: readonly DeedRow[];
  readonly costs: readonly DeedRow[];
}

/** A square's deed, or what it does, under the rules of a game. */
export function squareCard(state: GameState, index: SquareIndex): SquareCard {
  const place = state.board.squares[index];
  const card = { name: place.name, status: statusOf(state, index) };
  if (!isDeed(place)) return { ...card, group: null, rents: [], costs: [] };
  const cost = (label: string, amount: number): DeedRow => ({
    label,
    value: formatMoney(state, amount),
    current: false,
  });
  const costs = [cost('Price', place.price)];
  if (place.kind === 'street') costs.push(cost('Each house', place.houseCost));
  if (state.rules.raisingMoney) costs.push(cost('Mortgage', mortgageValue(state, index)));
  return { ...card, group: groupOf(state, index), rents: rentRows(state, index, place), costs };
}

/** A square in one sentence, with its owner and visitors, for reading the board as a list. */
export function describeSquare(state: GameState, index: SquareIndex): Phrase {
  const group = isDeed(state.board.squares[index]) ? ` (${groupOf(state, index).name})` : '';
  const here = state.players.flatMap(({ at, bankrupt, inJail }, seat) =>
    at === index && !bankrupt ? [say`${player(state, seat)}${inJail ? ' (in jail)' : ''}`] : [],
  );
  return say`${square(state, index)}${group}. ${statusOf(state, index)}${here.length > 0 ? say` Here: ${list(here)}.` : ''}`;
}

function statusOf(state: GameState, index: SquareIndex): Phrase {
  const place = state.board.squares[index];
  if (place.kind === 'tax') return say`Pay ${formatMoney(state, place.amount)}.`;
  if (!isDeed(place)) return say`${purposeOf(state, place)}`;
  if (state.owners[index] === NOBODY) return say`For sale at ${formatMoney(state, place.price)}.`;
  const level = state.levels[index];
  const condition = state.mortgaged[index]
    ? ', mortgaged'
    : level > 0
      ? `, with ${describeLevel(level)}`
      : '';
  return say`Owned by ${players(state, [state.owners[index]])}${condition}.`;
}

function purposeOf(state: GameState, { kind }: PlainSquare): string {
  const { rules } = state;
  const amount = (sum: number): string => formatMoney(state, sum);
  if (kind === 'chance' || kind === 'chest') return 'Draw a card.';
  if (kind === 'go-to-jail') return 'Stopping here sends you to jail.';
  if (kind === 'jail') {
    return `Stopping here is only a visit. Prisoners roll for a double${rules.bail ? `, use a card or pay ${amount(rules.jailFine)}` : ''}.`;
  }
  if (kind === 'go' && rules.money) {
    return `Pays ${amount(rules.salary)} each time you reach or pass it${rules.doubleSalaryOnGo ? ', and twice if you stop here' : ''}.`;
  }
  return kind === 'free-parking' && rules.freeParkingPot
    ? `Wins the pot, now ${amount(state.pot)}.`
    : 'Nothing happens here.';
}

function rentRows(state: GameState, index: SquareIndex, deed: Deed): DeedRow[] {
  const owner = state.owners[index];
  const earns = owner !== NOBODY && !state.mortgaged[index];
  const group = groupOf(state, index);
  const row = (label: string, value: string, applies: boolean): DeedRow => ({
    label,
    value,
    current: earns && applies,
  });
  if (deed.kind !== 'street') {
    const held = deedsHeldIn(state, group, owner);
    const values =
      deed.kind === 'railroad'
        ? deed.rents.map((rent) => formatMoney(state, rent))
        : deed.multipliers.map((times) => `${times} × dice`);
    if (new Set(values).size === 1) return [row('Rent', values[0], true)];
    return values.map((value, place) =>
      row(`With ${place + 1} owned`, value, Math.min(held, values.length) === place + 1),
    );
  }
  const level = state.levels[index];
  const doubled = state.rules.wholeGroups && state.groupOwners[group.index] !== NOBODY;
  const [bare, ...built] = deed.rents;
  return [
    row('Rent', formatMoney(state, bare), level === 0 && !doubled),
    ...(state.rules.wholeGroups
      ? [row('With the whole group', formatMoney(state, bare * 2), level === 0 && doubled)]
      : []),
    ...built.map((rent, place) =>
      row(`With ${describeLevel(place + 1)}`, formatMoney(state, rent), level === place + 1),
    ),
  ];
}
