import { expect, test } from 'vitest';
import { given } from '../testing/given.ts';

const table = given({
  players: ['Ada', 'Bo', 'Cy'],
  dice: [
    [4, 6],
    [4, 6],
    [4, 6],
  ],
});

test('the highest total has the first turn, and only tied players roll again', () => {
  const game = given({
    players: ['Ada', 'Bo', 'Cy'],
    turn: null,
    dice: [
      [4, 5],
      [1, 2],
      [6, 3],
      [1, 3],
      [2, 3],
    ],
  });
  expect(game.awaits).toBe('Cy to roll');
});

test('a turn is a roll and an end, and then passes to the left', () => {
  expect(table.after('Ada: roll').awaits).toBe('Ada to end');
  expect(table.after('Ada: roll', 'Ada: end').awaits).toBe('Bo to roll');
});

test('a turn cannot be ended before the roll', () => {
  expect(table.refusal('Ada: end')).toEqual({ code: 'not-now' });
});

test('nobody rolls out of turn', () => {
  expect(table.refusal('Bo: roll')).toEqual({ code: 'not-your-move' });
});

test('a player who is out is passed over, and has no free moves', () => {
  const game = table.after('Bo: resign', 'Ada: roll', 'Ada: end');
  expect(game.awaits).toBe('Cy to roll');
  expect(game.refusal('Bo: propose-stop')).toEqual({ code: 'not-in-game', seat: 1 });
});

test('a new round starts when the turn passes over the seat that had the first turn', () => {
  const game = table.after('Ada: resign', 'Bo: roll', 'Bo: end', 'Cy: roll');
  expect([game.state.round, game.after('Cy: end').state.round]).toEqual([1, 2]);
});

test('in movement, a turn passes by itself', () => {
  expect(given({ rules: 'movement', players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('Ada: roll').awaits).toBe(
    'Bo to roll',
  );
});
