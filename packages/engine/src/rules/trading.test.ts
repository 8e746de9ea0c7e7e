import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import { BALTIC, BROWNS, MEDITERRANEAN, READING } from '../testing/squares.ts';

const players = [
  { name: 'Ada', owns: holding(BROWNS), jailCards: ['chest'] },
  { name: 'Bo', owns: holding([READING]) },
  'Cy',
];
const table = given({ players });
const offered = table.after('Ada: offer Bo give Baltic + $100 + card get Reading');

test('an offer is any mix of cash, deeds and jail cards, which change hands when it is accepted', () => {
  const game = offered.after('Bo: accept');
  expect(game.player('Ada')).toMatchObject({ cash: 1400, deeds: [MEDITERRANEAN, READING], jailCards: [] });
  expect(game.player('Bo')).toMatchObject({ cash: 1600, deeds: [BALTIC], jailCards: [{ deck: 'chest' }] });
});

test('a rejected offer changes nothing, and the turn goes on', () => {
  const game = offered.after('Bo: reject');
  expect([game.awaits, game.player('Bo').deeds]).toEqual(['Ada to roll', [READING]]);
});

test('a counter replaces the offer', () => {
  const game = offered.after('Bo: counter give Reading get $300', 'Ada: accept');
  expect(game.player('Bo')).toMatchObject({ cash: 1800, deeds: [], jailCards: [] });
});

test('only its maker may withdraw an offer', () => {
  expect(offered.refusal('Bo: withdraw')).toEqual({ code: 'not-the-maker' });
  expect(offered.after('Ada: withdraw').awaits).toBe('Ada to roll');
});

test('a gift is allowed, but not an offer of nothing, or one to oneself', () => {
  expect(table.refusal('Ada: offer Bo give $1')).toBeNull();
  expect(table.refusal('Ada: offer Bo')).toEqual({ code: 'offer-empty' });
  expect(table.refusal('Ada: offer Ada give $1')).toEqual({ code: 'offer-to-self' });
});

test('each side must hold what it gives', () => {
  expect(table.refusal('Ada: offer Cy get Reading')).toEqual({ code: 'not-owner', seat: 2, square: READING });
  expect(table.refusal('Ada: offer Bo give card + card')).toEqual({
    code: 'too-few-jail-cards',
    seat: 0,
    needed: 2,
  });
  expect(table.refusal('Ada: offer Bo give $9 get $1501')).toEqual({
    code: 'not-enough-cash',
    seat: 1,
    needed: 1501,
  });
});

test('a deed is given only once', () => {
  expect(table.refusal('Ada: offer Bo give Baltic + Baltic')).toEqual({
    code: 'square-repeated',
    square: BALTIC,
  });
});

test('no street can be traded while its group has a building', () => {
  const game = table.after('Ada: build Baltic');
  expect(game.refusal('Ada: offer Bo give Mediterranean')).toEqual({
    code: 'group-has-buildings',
    square: BALTIC,
  });
});

test("afterwards, each side's cash must cover the interest on what it receives", () => {
  const game = table.after('Ada: mortgage Baltic');
  expect(game.refusal('Ada: offer Bo give Baltic get $1498')).toEqual({
    code: 'interest-uncovered',
    seat: 1,
    interest: 3,
  });
});

test('a player may make ten offers in a turn', () => {
  const game = table.after(...Array(10).fill(['Cy: offer Bo give $1', 'Bo: reject']).flat());
  expect(game.refusal('Cy: offer Bo give $1')).toEqual({ code: 'offer-limit', limit: 10 });
  expect(game.refusal('Ada: offer Bo give $1')).toBeNull();
});

test('trading can be turned off', () => {
  const game = given({ players, options: { trading: false } });
  expect(game.refusal('Ada: offer Bo give $1')).toEqual({ code: 'not-in-rules', feature: 'trading' });
});
