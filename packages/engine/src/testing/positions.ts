import type { Board, Card, CardEffect, Square } from '../board/board.ts';
import { BOARDS } from '../board/built-in.ts';
import { layoutOf } from '../board/layout.ts';
import { OPTIONS, optionsOn, type OptionName, type Options, type RuleSetName } from '../setup/options.ts';
import { createPosition, type Holding, type Position } from '../setup/position.ts';
import { chanceFrom, type Chance } from './chance.ts';

const CLASSIC = BOARDS['atlantic-city'];

/** Some of the classic squares as a ring of their own, with the cards that still make sense on it. */
function ringOf(name: string, indexes: readonly number[]): Board {
  const squares = indexes.map((index) => CLASSIC.squares[index]);
  const hasJail = squares.some(({ kind }) => kind === 'jail');
  const fits = (card: Card): boolean =>
    card.effect === 'advance'
      ? card.to === 0
      : hasJail || (card.effect !== 'go-to-jail' && card.effect !== 'get-out-of-jail');
  const decks = { chance: CLASSIC.decks.chance.filter(fits), chest: CLASSIC.decks.chest.filter(fits) };
  return { ...CLASSIC, name, squares, decks };
}

/** The classic ring three times over, each lap with names and groups of its own. */
function threeLaps(): Board {
  const laps = [1, 2, 3];
  const squares = laps.flatMap((lap) =>
    CLASSIC.squares.map((square) => {
      const name = `${square.name} ${lap}`;
      if (lap > 1 && (square.kind === 'go' || square.kind === 'jail'))
        return { kind: 'blank' as const, name };
      return 'group' in square ? { ...square, name, group: `${square.group}-${lap}` } : { ...square, name };
    }),
  );
  const groups = laps.flatMap((lap) =>
    CLASSIC.groups.map((group) => ({ ...group, id: `${group.id}-${lap}`, name: `${group.name} ${lap}` })),
  );
  return { ...CLASSIC, name: 'three-laps', squares, groups };
}

/** The classic board with every kind of square and card that an edition may add. */
export const EDITION: Board = edition();

function edition(): Board {
  const squares = CLASSIC.squares.map((square, index): Square => {
    if (square.kind === 'tax') return { ...square, percent: 10, amount: index < 10 ? square.amount : 0 };
    if (square.kind === 'street' && index < 10)
      return { ...square, rents: square.rents.slice(0, 1), houseCost: 0 };
    if (square.kind === 'chest' && index !== 17) return { kind: 'chance', name: 'Chance' };
    return square.kind === 'chest' ? { kind: 'bonus', name: 'Windfall', amount: 150 } : square;
  });
  const card = (id: string, effect: CardEffect): Card => ({ id, text: id, ...effect });
  const chance = [
    ...CLASSIC.decks.chance.slice(0, 8),
    card('on-4', { effect: 'move-forward', spaces: 4 }),
    card('back-to-39', { effect: 'move-back-to', to: 39 }),
    ...[10, 90].map((amount) => card(`chest-or-${amount}`, { effect: 'pay-or-draw', amount, deck: 'chest' })),
  ];
  // No square draws from this deck, so it may be empty when another card offers it: its one card is then held.
  const chest = [card('jail-free', { effect: 'get-out-of-jail' })];
  return {
    ...CLASSIC,
    name: 'edition',
    currency: 'kr',
    currencyAfter: true,
    squares,
    decks: { chance, chest },
  };
}

/** Built-in boards, the smallest ring (with no jail), a short one, the largest, and one with every addition. */
export const TEST_BOARDS: readonly Board[] = [
  CLASSIC,
  BOARDS.london,
  ringOf('tiny', [0, 1, 3, 5, 7, 12, 37, 39]),
  ringOf('short', [0, 1, 2, 3, 4, 5, 10, 12, 16, 18, 19, 20, 22, 25, 30, 37, 39]),
  threeLaps(),
  EDITION,
  BOARDS.playground,
  BOARDS.millions,
];

const VALUES: { readonly [Name in OptionName]?: readonly Options[Name][] } = {
  dice: [1, 3, 4],
  sides: [2, 4, 20],
  startingCash: [0, 150, 600, 5000],
  salary: [0, 50, 400],
  endAfterBankruptcies: [1, 2, 3],
  dealtDeeds: [1, 2, 3],
  jailFine: [0, 500],
  houses: [0, 3, 9, 'unlimited'],
  hotels: [0, 1, 'unlimited'],
  minimumBid: [10, 120],
  snakeEyesBonus: [500],
  housesPerHotel: [3],
  taxPercent: [1, 10, 100],
  potSeed: [1, 500],
};

function randomOptions(chance: Chance): Partial<Options> {
  const changed = (Object.keys(OPTIONS) as OptionName[]).filter(
    (name) => name !== 'maxRounds' && chance.oneIn(6),
  );
  return Object.fromEntries(
    changed.map((name) => [name, chance.pick<unknown>(VALUES[name] ?? [!OPTIONS[name].default])]),
  );
}

/** Whole groups shared out among the players, some mortgaged, so that building and debt come at once. */
function randomHoldings(chance: Chance, board: Board, seats: number, mortgages = true): Holding[][] {
  const holdings = Array.from({ length: seats }, (): Holding[] => []);
  for (const { squares } of layoutOf(board).groups) {
    const owner = holdings[chance.below(seats + 1)];
    const mortgaged = chance.oneIn(5) && mortgages;
    owner?.push(...squares.map((square) => ({ square, level: 0, mortgaged })));
  }
  return holdings;
}

/** A new game of a random rule set, board, options and 2 to 8 players, that stops by `maxRounds`. */
export function randomPosition(seed: number, maxRounds: number): Position {
  const chance = chanceFrom(seed);
  const rules = chance.oneIn(4) ? chance.pick<RuleSetName>(['simple', 'simple', 'movement']) : 'classic';
  const board = chance.oneIn(2)
    ? CLASSIC
    : chance.pick(TEST_BOARDS.filter(({ name }) => rules === 'classic' || name !== 'tiny'));
  const seats = 2 + chance.below(7);
  const chosen = optionsOn(board, rules, { ...randomOptions(chance), maxRounds });
  const options = chosen.speedDie ? { ...chosen, dice: 2 } : chosen;
  const holdings =
    rules === 'classic' && chance.oneIn(3) ? randomHoldings(chance, board, seats, options.mortgages) : [];
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: `Player ${'ABCDEFGH'[seat]}`,
    owns: holdings[seat],
  }));
  return createPosition({ rules, board, players, options });
}
