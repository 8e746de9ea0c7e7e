import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import {
  BALTIC,
  BOARDWALK,
  BROWNS,
  DARK_BLUES,
  FREE_PARKING,
  MEDITERRANEAN,
  PARK_PLACE,
} from '../testing/squares.ts';

const owning = (owns, draft) => given({ players: [{ name: 'Ada', owns }, 'Bo'], ...draft });

/** Bo has been given two mortgaged deeds. Lifting Boardwalk costs $220, and the interest on Park Place is $18. */
const received = (cash) =>
  given({
    players: [
      { name: 'Ada', owns: holding(DARK_BLUES, 'mortgaged') },
      { name: 'Bo', cash, owns: holding([BALTIC], 'mortgaged') },
    ],
  }).after('Ada: offer Bo give Park + Boardwalk', 'Bo: accept');

test('a mortgage pays half the list price, once', () => {
  const game = owning(holding([BOARDWALK])).after('Ada: mortgage Boardwalk');
  expect(game.player('Ada').cash).toBe(1700);
  expect(game.refusal('Ada: mortgage Boardwalk')).toEqual({ code: 'already-mortgaged', square: BOARDWALK });
});

test('only a deed can be mortgaged', () => {
  expect(owning([]).refusal('Ada: mortgage Free Parking')).toEqual({
    code: 'not-a-deed',
    square: FREE_PARKING,
  });
});

test('a mortgage needs the whole group free of buildings', () => {
  const game = owning(holding(BROWNS)).after('Ada: build Baltic');
  expect(game.refusal('Ada: mortgage Mediterranean')).toEqual({
    code: 'group-has-buildings',
    square: BALTIC,
  });
});

test('lifting a mortgage costs its value plus a tenth, rounded up', () => {
  const game = owning(holding([PARK_PLACE], 'mortgaged')).after('Ada: unmortgage Park');
  expect(game.player('Ada').cash).toBe(1500 - 175 - 18);
  expect(game.refusal('Ada: unmortgage Park')).toEqual({ code: 'not-mortgaged', square: PARK_PLACE });
});

test('whoever receives mortgaged deeds lifts any at once, and owes the interest on those kept', () => {
  expect(received(1000).awaits).toBe('Bo to transfer');
  expect(received(1000).after('Bo: unmortgage Boardwalk', 'Bo: keep').player('Bo').cash).toBe(
    1000 - 220 - 18,
  );
});

test('only the deeds just received can be lifted then', () => {
  expect(received(1000).refusal('Bo: unmortgage Baltic')).toEqual({
    code: 'not-in-transfer',
    square: BALTIC,
  });
});

test('lifting one must leave the cash for the interest on the rest', () => {
  expect(received(237).refusal('Bo: unmortgage Boardwalk')).toEqual({
    code: 'interest-uncovered',
    seat: 1,
    interest: 18,
  });
  expect(received(238).refusal('Bo: unmortgage Boardwalk')).toBeNull();
});

test('a player with an unpaid debt lifts none', () => {
  const game = given({
    players: [
      { name: 'Ada', cash: 100, owns: holding([BOARDWALK]) },
      { name: 'Bo', owns: holding([BALTIC], 'mortgaged') },
    ],
    dice: [[1, 3]],
  }).after('Ada: roll', 'Ada: offer Bo get Baltic', 'Bo: accept');
  expect(game.refusal('Ada: unmortgage Baltic')).toEqual({ code: 'debt-unpaid' });
});

test('simple has no mortgages', () => {
  const game = owning(holding([MEDITERRANEAN]), { rules: 'simple' });
  expect(game.refusal('Ada: mortgage Mediterranean')).toEqual({
    code: 'not-in-rules',
    feature: 'raising-money',
  });
});
