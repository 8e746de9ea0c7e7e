import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import {
  BALTIC,
  BROWNS,
  DARK_BLUES,
  LIGHT_BLUES,
  ORIENTAL,
  PARK_PLACE,
  READING,
} from '../testing/squares.ts';

/** Ada has landed on Baltic Avenue, which lists at $60. */
const landed = (ada, options) =>
  given({ players: [{ name: 'Ada', ...ada }, 'Bo', 'Cy'], dice: [[1, 2]], options }).after('Ada: roll');
const auction = landed().after('Ada: decline');

/** Ada and Bo could both build, and Ada has asked for the bank's last house. */
const shortage = (owns) =>
  given({
    options: { houses: 1 + owns.reduce((houses, { level }) => houses + level, 0) },
    players: [{ name: 'Ada', owns: holding(BROWNS) }, { name: 'Bo', owns }, 'Cy'],
  }).after('Ada: build Baltic');
const lastHouse = shortage(holding([...DARK_BLUES, READING]));

test('an unowned deed is bought at its list price', () => {
  expect(landed().after('Ada: buy').player('Ada')).toMatchObject({ cash: 1440, deeds: [BALTIC] });
});

test('buying needs the price in cash, which may be raised first', () => {
  const game = landed({ cash: 59, owns: holding([READING]) });
  expect(game.refusal('Ada: buy')).toEqual({ code: 'not-enough-cash', seat: 0, needed: 60 });
  expect(game.after('Ada: mortgage Reading', 'Ada: buy').player('Ada').cash).toBe(99);
});

test("a declined deed is auctioned from the decliner's left, so the decliner bids last", () => {
  expect(auction.awaits).toBe('Bo to bid');
  expect(auction.after('Bo: bid 1', 'Cy: bid 2').awaits).toBe('Ada to bid');
});

test('a pass is final, and the high bidder wins when all the others have passed', () => {
  const game = auction.after('Bo: pass', 'Cy: bid 10', 'Ada: bid 20', 'Cy: pass');
  expect(game.player('Ada')).toMatchObject({ cash: 1480, deeds: [BALTIC] });
});

test('with no bid, or no auctions, the bank keeps the deed', () => {
  for (const game of [
    auction.after('pass', 'pass', 'pass'),
    landed({}, { auctions: false }).after('Ada: decline'),
  ]) {
    expect(game.awaits).toBe('Ada to end');
    expect(game.state.players.flatMap(({ deeds }) => deeds)).toEqual([]);
  }
});

test('a bid is above the high bid', () => {
  expect(auction.after('Bo: bid 30').refusal('Cy: bid 30')).toEqual({ code: 'bid-too-low', lowest: 31 });
});

test("a bid is whole, and no more than the bidder's cash", () => {
  expect(auction.refusal({ type: 'bid', seat: 1, amount: 1.5 })).toEqual({ code: 'not-an-amount' });
  expect(auction.refusal('Bo: bid 1501')).toEqual({ code: 'not-enough-cash', seat: 1, needed: 1501 });
});

test('a bid for a deed names no street', () => {
  expect(auction.refusal('Bo: bid 60 Baltic')).toEqual({ code: 'bid-takes-no-street' });
});

test('in a shortage, the build is the opening bid, at the house price', () => {
  const game = lastHouse.after('Bo: pass');
  expect([game.player('Ada').cash, game.state.levels[BALTIC]]).toEqual([1450, 1]);
});

test('the winner of a building puts it on the street that they last named', () => {
  const game = lastHouse.after(
    'Bo: bid 200 Boardwalk',
    'Ada: bid 210 Baltic',
    'Bo: bid 220 Park',
    'Ada: pass',
  );
  expect([game.player('Bo').cash, game.state.levels[PARK_PLACE], game.state.housesBuilt]).toEqual([
    1280, 1, 1,
  ]);
});

test("a bid for a building names a street, and is at least that street's house price", () => {
  expect(lastHouse.refusal('Bo: bid 200')).toEqual({ code: 'bid-needs-street', building: 'house' });
  expect(lastHouse.refusal('Bo: bid 199 Boardwalk')).toEqual({ code: 'bid-too-low', lowest: 200 });
});

test('a bid for a house cannot name a street that wants a hotel', () => {
  const game = shortage([...holding(LIGHT_BLUES, 4), ...holding(DARK_BLUES)]);
  expect(game.refusal('Bo: bid 60 Oriental')).toEqual({
    code: 'wrong-building',
    square: ORIENTAL,
    building: 'house',
  });
});

test('nobody raises money to bid for a building', () => {
  expect(lastHouse.refusal('Bo: mortgage Reading')).toEqual({ code: 'building-auction' });
});
