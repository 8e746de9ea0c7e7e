import {
  deedsHeldIn,
  groupOf,
  hasPot,
  HOTEL,
  isDeed,
  mortgageValue,
  NOBODY,
  takesBuildings,
  taxAt,
  type Deed,
  type GameState,
  type Level,
  type PlainSquare,
  type SquareIndex,
  type Tax,
} from '@freehold/engine';
import { asPhrase, list, percent, say, sentences, t, type Phrase } from '@freehold/i18n';
import { describeLevel } from './facts.ts';
import { formatMoney, hasLargeSums, moneySpellings } from './money.ts';
import { jailName, nameOf } from './names.ts';
import { player, square } from './phrase.ts';

/** One line of a deed. The `current` one is the rent that applies now. */
export interface DeedRow {
  readonly label: string;
  /** For where the label has no room, if it can be shorter. */
  readonly brief?: string;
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
  const card = { name: nameOf(place), status: statusOf(state, index) };
  if (!isDeed(place)) return { ...card, group: null, rents: [], costs: [] };
  const cost = (label: string, amount: number): DeedRow => ({
    label,
    value: formatMoney(state, amount),
    current: false,
  });
  const costs = [cost(t`Price`, place.price)];
  if (takesBuildings(place)) costs.push(cost(t`Each house`, state.layout.houseCosts[index]));
  if (state.rules.raisingMoney && state.rules.mortgages)
    costs.push(cost(t`Mortgage`, mortgageValue(state, index)));
  const group = groupOf(state, index);
  return {
    ...card,
    group: { name: nameOf(group), color: group.color },
    rents: rentRows(state, index, place),
    costs,
  };
}

/** The levels at which a square can stand in a game, from bare upwards. */
export function levelsOn({ board, rules }: GameState, index: SquareIndex): Level[] {
  const place = board.squares[index];
  if (place.kind !== 'street') return [0];
  return [...place.rents.keys()].filter((level) => level <= rules.housesPerHotel || level === HOTEL);
}

/** A square in one sentence, with its owner and visitors, for reading the board as a list. */
export function describeSquare(state: GameState, index: SquareIndex): Phrase {
  const name = square(state, index);
  const here = state.players.flatMap(({ at, bankrupt, inJail }, seat) =>
    at === index && !bankrupt
      ? [inJail ? say`${player(state, seat)} (in ${jailName(state)})` : player(state, seat)]
      : [],
  );
  return sentences(
    isDeed(state.board.squares[index]) ? say`${name} (${nameOf(groupOf(state, index))}).` : say`${name}.`,
    statusOf(state, index),
    here.length > 0 && say`Here: ${list(here)}.`,
  );
}

/** The figure printed on a square that nobody owns, written for ever less room; none if it has no figure. */
export function printedFigure(state: GameState, index: SquareIndex): string[] {
  const place = state.board.squares[index];
  if (isDeed(place)) return moneySpellings(state, place.price);
  if (place.kind === 'bonus') return moneySpellings(state, place.amount).map((text) => `+${text}`);
  if (place.kind === 'free-parking' && hasPot(state.rules)) return moneySpellings(state, state.pot);
  if (place.kind !== 'tax') return [];
  const tax = taxAt(state, index);
  const amounts = moneySpellings(state, tax.amount);
  if (!tax.percent) return amounts;
  const share = percent(tax.percent / 100, 0);
  return tax.amount > 0 ? [t`${share} or ${amounts[0]}`, share] : [share];
}

function statusOf(state: GameState, index: SquareIndex): Phrase {
  const place = state.board.squares[index];
  if (place.kind === 'tax') return describeTax(state, taxAt(state, index));
  if (place.kind === 'bonus') return say`Collect ${formatMoney(state, place.amount)} from the bank.`;
  if (!isDeed(place)) return asPhrase(purposeOf(state, place));
  if (state.owners[index] === NOBODY) return say`For sale at ${formatMoney(state, place.price)}.`;
  const level = state.levels[index];
  const owner = player(state, state.owners[index]);
  if (state.mortgaged[index]) return say`Owned by ${owner}, mortgaged.`;
  return level > 0 ? say`Owned by ${owner}, with ${describeLevel(level)}.` : say`Owned by ${owner}.`;
}

function describeTax(state: GameState, tax: Tax): Phrase {
  const amount = formatMoney(state, tax.amount);
  if (!tax.percent) return say`Pay ${amount}.`;
  const share = percent(tax.percent / 100, 0);
  return tax.amount > 0
    ? say`Pay ${share} of your cash, deeds and buildings, or ${amount} if that is less.`
    : say`Pay ${share} of your cash, deeds and buildings.`;
}

function purposeOf(state: GameState, { kind }: PlainSquare): string {
  const { rules } = state;
  const amount = (sum: number): string => formatMoney(state, sum);
  if (kind === 'chance' || kind === 'chest') return t`Draw a card.`;
  if (kind === 'go-to-jail') return t`Stopping here sends you to ${jailName(state)}.`;
  if (kind === 'jail') {
    return rules.bail
      ? t`Stopping here is only a visit. Prisoners roll for a double, use a card or pay ${amount(rules.jailFine)}.`
      : t`Stopping here is only a visit. Prisoners roll for a double.`;
  }
  if (kind === 'go' && rules.money) {
    return rules.doubleSalaryOnGo
      ? t`Pays ${amount(rules.salary)} each time you reach or pass it, and twice if you stop here.`
      : t`Pays ${amount(rules.salary)} each time you reach or pass it.`;
  }
  return kind === 'free-parking' && hasPot(rules)
    ? t`Wins the pot, now ${amount(state.pot)}.`
    : t`Nothing happens here.`;
}

function rentRows(state: GameState, index: SquareIndex, deed: Deed): DeedRow[] {
  const owner = state.owners[index];
  const earns = owner !== NOBODY && !state.mortgaged[index];
  const group = groupOf(state, index);
  const row = (label: string, value: string, applies: boolean, brief?: string): DeedRow => ({
    label,
    brief,
    value,
    current: earns && applies,
  });
  if (deed.kind !== 'street') {
    const held = deedsHeldIn(state, group, owner);
    const values =
      deed.kind === 'railroad'
        ? deed.rents.map((rent) => formatMoney(state, rent))
        : deed.multipliers.map((times) => t`${times} × dice`);
    if (new Set(values).size === 1) return [row(t`Rent`, values[0], true)];
    return values.map((value, place) =>
      row(
        t`With ${place + 1} owned`,
        value,
        Math.min(held, values.length) === place + 1,
        t`${place + 1} of ${values.length}`,
      ),
    );
  }
  const level = state.levels[index];
  const doubled = state.rules.wholeGroups && state.groupOwners[group.index] !== NOBODY;
  const [bare] = deed.rents;
  const built = levelsOn(state, index).slice(1);
  return [
    row(t`Rent`, formatMoney(state, bare), level === 0 && !doubled),
    ...(state.rules.wholeGroups
      ? [
          row(
            hasLargeSums(state.board) ? t`Whole group` : t`With the whole group`,
            formatMoney(state, bare * 2),
            level === 0 && doubled,
            t`whole group`,
          ),
        ]
      : []),
    ...built.map((stage) =>
      row(
        t`With ${describeLevel(stage)}`,
        formatMoney(state, deed.rents[stage]),
        level === stage,
        describeLevel(stage),
      ),
    ),
  ];
}
