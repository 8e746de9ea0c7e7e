import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import { BALTIC, BOARDWALK, BROWNS, LIGHT_BLUES, RAILROADS, READING } from '../testing/squares.ts';

/** Ada has $10, and owes the bank $200 of tax. */
const owingTax = (owns) =>
  given({ players: [{ name: 'Ada', cash: 10, owns }, 'Bo', 'Cy'], dice: [[1, 3]] }).after('Ada: roll');

/** Ada has $10, and owes Bo $450 of rent. */
const owingRent = (ada) =>
  given({
    players: [{ name: 'Ada', cash: 10, ...ada }, { name: 'Bo', cash: 0, owns: holding(BROWNS, 5) }, 'Cy'],
    dice: [[1, 2]],
  }).after('Ada: roll');

test('a debt is paid the moment that the cash covers it', () => {
  const game = owingTax(holding(RAILROADS)).after('Ada: mortgage Reading');
  expect([game.awaits, game.player('Ada').cash]).toEqual(['Ada to debt', 110]);
  expect(game.after('Ada: mortgage Short Line').player('Ada').cash).toBe(10);
});

test('a debtor who can raise the debt may not go bankrupt, but may resign', () => {
  const game = owingTax(holding([BOARDWALK]));
  expect(game.refusal('Ada: bankrupt')).toEqual({ code: 'can-raise-debt', debt: 200, canRaise: 210 });
  expect(game.refusal('Ada: resign')).toBeNull();
});

test('a debtor who cannot raise the debt may not mortgage, but may trade', () => {
  const game = owingTax(holding([READING]));
  expect(game.refusal('Ada: mortgage Reading')).toEqual({
    code: 'cannot-raise-debt',
    debt: 200,
    canRaise: 110,
  });
  expect(game.after('Ada: offer Bo give Reading get $190', 'Bo: accept').awaits).toBe('Ada to end');
});

test('a trade must leave a debtor able to raise the debt', () => {
  const game = owingTax(holding([READING]));
  expect(game.refusal('Ada: offer Bo give Reading get $150')).toEqual({
    code: 'debt-uncovered',
    seat: 0,
    short: 40,
  });
});

test("one creditor gets a bankrupt player's cash, jail cards and deeds, and half the price of their buildings", () => {
  const game = owingRent({ owns: holding(LIGHT_BLUES, 1), jailCards: ['chance'] }).after('Ada: bankrupt');
  expect(game.player('Bo')).toMatchObject({
    cash: 10 + 3 * 25,
    deeds: [...BROWNS, ...LIGHT_BLUES],
    jailCards: [{ deck: 'chance' }],
  });
  expect([game.state.housesBuilt, game.awaits]).toEqual([0, 'Bo to roll']);
});

test('the interest on inherited mortgages is an ordinary debt', () => {
  const game = owingRent({ owns: holding(RAILROADS, 'mortgaged') }).after('Ada: bankrupt', 'Bo: keep');
  expect(game.awaits).toBe('Bo to debt');
});

test("the bank auctions a bankrupt player's deeds in board order, free of mortgages", () => {
  const game = owingTax(holding([BOARDWALK, BALTIC], 'mortgaged')).after(
    'Ada: bankrupt',
    'Bo: bid 5',
    'Cy: pass',
  );
  expect([game.player('Bo').deeds, game.state.mortgaged[BALTIC], game.awaits]).toEqual([
    [BALTIC],
    false,
    'Bo to bid',
  ]);
});

test('several creditors split what could be raised, rounded down', () => {
  const game = given({
    players: [{ name: 'Ada', cash: 11, owns: holding([BALTIC]) }, 'Bo', 'Cy'],
    dice: [[3, 4]],
    cards: { chance: ['pay-each-50'] },
  }).after('Ada: roll', 'Ada: bankrupt');
  expect([game.player('Bo').cash, game.player('Cy').cash]).toEqual([1520, 1520]);
});

test('in simple, rent is paid in full, and below zero is bankruptcy', () => {
  const landing = (cash) =>
    given({
      rules: 'simple',
      players: [
        { name: 'Ada', cash },
        { name: 'Bo', owns: holding([3]) },
      ],
      dice: [[1, 2]],
    }).after('Ada: roll');
  expect(landing(50).player('Ada')).toMatchObject({ cash: 0, bankrupt: false });
  expect(landing(49).player('Ada')).toMatchObject({ cash: -1, bankrupt: true });
});
