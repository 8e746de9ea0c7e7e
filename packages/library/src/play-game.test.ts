import { expect, test } from 'vitest';
import { BOTS, playGame } from './entries/bots.ts';
import { createPosition, foldRecord, verifyRecord } from './entries/engine.ts';

const steadyPair = [BOTS.steady, BOTS.steady];
const shortGame = createPosition({ players: ['Ada', 'Bo'], options: { maxRounds: 20 } });

test('a played game gives a record that verifies and has a winner', () => {
  const record = playGame(shortGame, steadyPair, { seed: 1 });
  expect(verifyRecord(record)).toBeNull();
  expect(foldRecord(record).result.winners).not.toEqual([]);
});

test('a game that would never end is left after its last round', () => {
  const position = createPosition({ rules: 'movement', players: ['Ada', 'Bo'] });
  const record = playGame(position, steadyPair, { seed: 1, lastRound: 5 });
  expect(foldRecord(record)).toMatchObject({ round: 6, result: null });
});

test('a refused move is named', () => {
  const hasty = (_state, { seat }) => ({ command: { type: 'buy', seat }, reason: 'by-habit' });
  expect(() => playGame(shortGame, [hasty, hasty], { seed: 1 })).toThrow(/"buy".* was refused/);
});

test('every seat needs a player', () => {
  expect(() => playGame(shortGame, [BOTS.steady], { seed: 1 })).toThrow('2 seats, but 1');
});
