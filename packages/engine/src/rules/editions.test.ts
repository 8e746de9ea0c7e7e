import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import { EDITION } from '../testing/positions.ts';
import {
  BALTIC,
  BROWNS,
  CHANCE,
  DARK_BLUES,
  FREE_PARKING,
  MEDITERRANEAN,
  READING,
} from '../testing/squares.ts';

const ada = (more) => [{ name: 'Ada', ...more }, 'Bo'];

test('a street with one rent takes no buildings', () => {
  const game = given({ board: EDITION, players: ada({ owns: holding(BROWNS) }) });
  expect(game.refusal('build Baltic')).toEqual({ code: 'takes-no-buildings', square: BALTIC });
});

test('without mortgages, one is refused as not in the rules', () => {
  const game = given({ options: { mortgages: false }, players: ada({ owns: holding([READING]) }) });
  expect(game.refusal('mortgage Reading')).toEqual({ code: 'not-in-rules', feature: 'mortgages' });
});

test('a hotel on three houses steps down to three if the bank has them, and otherwise the group shares what it has', () => {
  const levelsAfterSale = (houses) => {
    const game = given({
      options: { housesPerHotel: 3, houses },
      players: ada({ cash: 0, owns: holding(BROWNS, 5) }),
    });
    const { state } = game.after('sell Baltic');
    return [state.levels[MEDITERRANEAN], state.levels[BALTIC], state.players[0].cash];
  };
  expect(levelsAfterSale(3)).toEqual([5, 3, 25]);
  expect(levelsAfterSale(2)).toEqual([1, 1, 150]);
});

test('a percentage is fixed on landing, after the salary, and raising money does not change it', () => {
  const players = ada({ at: 39, cash: 0, owns: holding(DARK_BLUES) });
  const board = {
    ...EDITION,
    squares: EDITION.squares.with(4, { kind: 'tax', name: 'Tithe', amount: 0, percent: 30 }),
  };
  const game = given({ board, players, dice: [[2, 3]] }).after('roll');
  expect(game.state.agenda).toMatchObject([{ kind: 'debt', amount: 285 }]);
  expect(game.after('mortgage Boardwalk').player('Ada').cash).toBe(200 + 200 - 285);
});

test('a seeded pot starts with its sum and returns to it, and only the house rule adds to it', () => {
  const play = (options) =>
    given({
      options,
      players: [{ name: 'Ada' }, { name: 'Bo', at: FREE_PARKING - 4 }],
      dice: [
        [1, 3],
        [1, 3],
      ],
    }).after('roll', 'end', 'roll');
  const [fixed, growing] = [play({ potSeed: 500 }), play({ potSeed: 500, freeParkingPot: true })];
  expect([fixed.player('Bo').cash, fixed.state.pot]).toEqual([2000, 500]);
  expect([growing.player('Bo').cash, growing.state.pot]).toEqual([2200, 500]);
});

test('a card with a choice may lead to a debt, and a draw from a deck whose cards are all held does nothing', () => {
  const choosing = (more) =>
    given({ board: EDITION, players: ada(more), dice: [[3, 4]], cards: { chance: ['chest-or-90'] } }).after(
      'roll',
    );
  expect(choosing({ cash: 50, owns: holding([READING]) }).after('pay').awaits).toBe('Ada to debt');
  const drawn = choosing({ jailCards: ['chest'] }).after('draw');
  expect([drawn.awaits, drawn.player('Ada')]).toMatchObject(['Ada to end', { at: CHANCE, cash: 1500 }]);
});

test("a board's options hold unless the game chooses others, even no limit at all", () => {
  const board = { ...EDITION, options: { startingCash: 900, maxRounds: 10 } };
  expect(given({ board, players: ada() }).state.rules).toMatchObject({ startingCash: 900, maxRounds: 10 });
  expect(given({ board, players: ada(), options: { maxRounds: null } }).state.rules.maxRounds).toBeNull();
});
