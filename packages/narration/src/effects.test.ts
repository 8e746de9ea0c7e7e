import { given, holding } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { describeTrade } from './effects.ts';

const items = (cash, ...squares) => ({ cash, squares, cards: 0 });

function told(ada, bo, give, get, more = {}) {
  const players = [
    { name: 'Ada', ...ada },
    { name: 'Bo', ...bo },
    { name: 'Cy', owns: holding([31, 32]) },
  ];
  return textOf(describeTrade(given({ players, ...more }).state, { from: 0, to: 1, give, get }));
}

test('a swap that completes two groups says what the cash left would build on each', () => {
  expect(
    told(
      { cash: 700, owns: holding([16, 18, 39]) },
      { cash: 50, owns: holding([19, 37]) },
      items(100, 39),
      items(0, 19),
    ),
  ).toBe(
    'Ada would complete the Orange group, and the $600 left would buy 6 houses, taking the top Orange rent from $16 to $220. ' +
      'Bo would complete the Dark blue group, and the top Dark blue rent would be $100, but the $150 left would buy no house.',
  );
});

test('interest and mortgages are paid before any house, and the bank must have the houses', () => {
  const sale = (cash, more) =>
    told(
      { cash, owns: holding([16, 18]) },
      { owns: holding([19], 'mortgaged') },
      items(100),
      items(0, 19),
      more,
    );
  expect(sale(200)).toContain('the $90 left would not lift its $110 of mortgages');
  expect(sale(519)).toContain(
    'the $409 left would lift its mortgages and buy 2 houses, taking the top Orange rent to $80',
  );
  expect(sale(1500, { options: { houses: 3 } })).toContain('buy 3 houses');
  expect(sale(200)).toContain(
    'Bo would give $100 and get $100 in cash and deeds, at list prices less mortgages.',
  );
});

test('a railroad raises the rent on the others, and its price builds for the seller', () => {
  expect(
    told({ owns: holding([5, 15]) }, { cash: 0, owns: holding([25, 1, 3]) }, items(300), items(0, 25)),
  ).toBe(
    'Ada would hold 3 of the 4 Railroads, taking the rent on each from $50 to $100. ' +
      'Bo would have $300, enough for 6 houses, taking the top Brown rent from $8 to $180.',
  );
});

test('it names a street that blocks a third player, and a group that is broken up', () => {
  expect(told({}, { owns: holding([34, 1, 3]) }, items(500), items(0, 1, 34))).toBe(
    'Ada would hold Pennsylvania Avenue, the one street that Cy lacks for rents of up to $1,000. ' +
      'Bo would no longer have the Brown group to build on, and would have $2,000 in hand.',
  );
});
