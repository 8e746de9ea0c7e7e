import { expect, test } from 'vitest';
import { given } from '../testing/given.ts';
import { FREE_PARKING, GO_TO_JAIL, JAIL } from '../testing/squares.ts';

/** Ada is in jail, and it is her turn. */
const jailed = (ada, ...dice) => given({ players: [{ name: 'Ada', inJail: true, ...ada }, 'Bo'], dice });

test('going to jail ends the turn at once, even after a double, and pays no salary', () => {
  const game = given({ players: [{ name: 'Ada', at: GO_TO_JAIL - 4 }, 'Bo'], dice: [[2, 2]] }).after(
    'Ada: roll',
  );
  expect(game.player('Ada')).toMatchObject({ at: JAIL, inJail: true, cash: 1500 });
  expect(game.awaits).toBe('Bo to roll');
});

test('a double frees the player and moves them, with no extra roll', () => {
  const game = jailed({}, [5, 5]).after('Ada: roll');
  expect(game.player('Ada')).toMatchObject({ at: FREE_PARKING, inJail: false, cash: 1500 });
  expect(game.awaits).toBe('Ada to end');
});

test('a failed roll leaves the player in jail', () => {
  expect(jailed({}, [1, 2]).after('Ada: roll').player('Ada')).toMatchObject({
    at: JAIL,
    inJail: true,
    jailRolls: 1,
  });
});

test('the third failed roll costs the fine, then moves the player', () => {
  const game = jailed({ jailRolls: 2 }, [4, 6]);
  expect(game.after('Ada: roll').player('Ada')).toMatchObject({
    cash: 1450,
    at: FREE_PARKING,
    inJail: false,
  });
});

test('after paying the fine, the player has an ordinary turn, doubles included', () => {
  const game = jailed({}, [5, 5]).after('Ada: pay-fine', 'Ada: roll');
  expect(game.player('Ada')).toMatchObject({ cash: 1450, at: FREE_PARKING });
  expect(game.awaits).toBe('Ada to roll');
});

test('paying the fine needs the cash', () => {
  expect(jailed({ cash: 49 }).refusal('Ada: pay-fine')).toEqual({
    code: 'not-enough-cash',
    seat: 0,
    needed: 50,
  });
});

test('of two jail cards, the one held longest is used', () => {
  const game = jailed({ jailCards: ['chest', 'chance'] }).after('Ada: use-card');
  expect(game.player('Ada')).toMatchObject({ inJail: false, cash: 1500, jailCards: [{ deck: 'chance' }] });
});

test('using a card needs one', () => {
  expect(jailed().refusal('Ada: use-card')).toEqual({ code: 'too-few-jail-cards', seat: 0, needed: 1 });
});

test('a visitor has no fine to pay', () => {
  const game = given({ players: [{ name: 'Ada', at: JAIL }, 'Bo'] });
  expect(game.refusal('Ada: pay-fine')).toEqual({ code: 'not-in-jail' });
});

test('in movement, only the dice get a player out', () => {
  const game = given({ rules: 'movement', players: [{ name: 'Ada', inJail: true }] });
  expect(game.refusal('Ada: pay-fine')).toEqual({ code: 'not-in-rules', feature: 'bail' });
});
