import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import { BALTIC, BROWNS, DARK_BLUES, MEDITERRANEAN, RAILROADS, READING } from '../testing/squares.ts';

const owning = (owns, draft) => given({ players: [{ name: 'Ada', owns }, 'Bo'], ...draft });

test('a house costs the house price, and may be built in any turn', () => {
  const game = owning(holding(BROWNS), { turn: 1 }).after('Ada: build Baltic');
  expect([game.player('Ada').cash, game.state.levels[BALTIC], game.awaits]).toEqual([1450, 1, 'Bo to roll']);
});

test('only streets take buildings, and only from their owner', () => {
  const game = owning(holding([...BROWNS, ...RAILROADS]));
  expect(game.refusal('Ada: build Reading')).toEqual({ code: 'not-a-street', square: READING });
  expect(game.refusal('Bo: build Baltic')).toEqual({ code: 'not-owner', seat: 1, square: BALTIC });
});

test('building needs the whole group', () => {
  expect(owning(holding([BALTIC])).refusal('Ada: build Baltic')).toEqual({
    code: 'group-incomplete',
    square: MEDITERRANEAN,
  });
});

test('none of the group may be mortgaged', () => {
  const game = owning(holding(BROWNS)).after('Ada: mortgage Mediterranean');
  expect(game.refusal('Ada: build Baltic')).toEqual({ code: 'group-mortgaged', square: MEDITERRANEAN });
});

test('no street of the group may be at a lower level, unless the house rule allows it', () => {
  const second = (options) =>
    owning(holding(BROWNS), { options }).after('Ada: build Baltic').refusal('Ada: build Baltic');
  expect(second({})).toEqual({ code: 'uneven-building', square: MEDITERRANEAN });
  expect(second({ evenBuilding: false })).toBeNull();
});

test('a hotel returns its four houses, and nothing more can be built on it', () => {
  const game = owning(holding(BROWNS, 4)).after('Ada: build Baltic', 'Ada: build Mediterranean');
  expect(game.state).toMatchObject({ housesBuilt: 0, hotelsBuilt: 2 });
  expect(game.refusal('Ada: build Baltic')).toEqual({ code: 'fully-built', square: BALTIC });
});

test('the bank must have the building', () => {
  const game = owning(holding(BROWNS, 1), { options: { houses: 2 } });
  expect(game.refusal('Ada: build Baltic')).toEqual({ code: 'bank-has-none', building: 'house' });
});

test('a level sells for half the house price, and no street of the group may be at a higher one', () => {
  const game = owning(holding(BROWNS, 2)).after('Ada: sell Baltic');
  expect([game.player('Ada').cash, game.state.levels[BALTIC]]).toEqual([1525, 1]);
  expect(game.refusal('Ada: sell Baltic')).toEqual({ code: 'uneven-selling', square: MEDITERRANEAN });
});

test('a bare street has nothing to sell', () => {
  expect(owning(holding(BROWNS)).refusal('Ada: sell Baltic')).toEqual({
    code: 'nothing-to-sell',
    square: BALTIC,
  });
});

test('a hotel sold in a shortage steps the whole group down, and every level lost is refunded', () => {
  const game = owning(holding(DARK_BLUES, 5), { options: { houses: 3 } }).after('Ada: sell Boardwalk');
  expect(DARK_BLUES.map((street) => game.state.levels[street])).toEqual([1, 2]);
  expect(game.player('Ada').cash).toBe(1500 + 7 * 100);
});

test('in simple, a player builds on any street of theirs, but only at the end of their turn', () => {
  const game = owning(holding([MEDITERRANEAN]), { rules: 'simple', dice: [[1, 2]] });
  expect(game.refusal('Ada: build Mediterranean')).toEqual({ code: 'not-in-rules', feature: 'free-moves' });
  expect(game.after('roll', 'decline', 'build Mediterranean').player('Ada').cash).toBe(1470);
});
