import { expect, test } from 'vitest';
import { given, holding } from '../testing/given.ts';
import { BOARDWALK } from '../testing/squares.ts';

const players = ['Ada', { name: 'Bo', cash: 1200, owns: holding([BOARDWALK]) }, 'Cy'];
const table = given({ players });

test('the last player left wins, and the game takes no more commands', () => {
  const game = table.after('Ada: resign', 'Cy: resign');
  expect(game.state.result).toEqual({ reason: 'last-player', winners: [1] });
  expect(game.refusal('Bo: roll')).toEqual({ code: 'game-over' });
});

test("the others vote on a proposal to stop from the proposer's left, and the highest net worth wins", () => {
  const game = table.after('Bo: propose-stop', 'Cy: accept', 'Ada: accept');
  expect(game.state.result).toEqual({ reason: 'agreement', winners: [1] });
});

test('one rejection resumes play, and the proposer may not ask again in that turn', () => {
  const game = table.after('Bo: propose-stop', 'Cy: reject');
  expect(game.awaits).toBe('Ada to roll');
  expect(game.refusal('Bo: propose-stop')).toEqual({ code: 'stop-already-proposed' });
});

test('the game ends after its last round, and a tie is shared', () => {
  const game = given({
    players: ['Ada', 'Bo'],
    options: { maxRounds: 1 },
    dice: [
      [4, 6],
      [4, 6],
    ],
  });
  expect(game.after('roll', 'end', 'roll', 'end').state.result).toEqual({
    reason: 'round-limit',
    winners: [0, 1],
  });
});

test('resigning counts towards the limit of bankruptcies, and no auction follows the last', () => {
  const game = given({ players, options: { endAfterBankruptcies: 1 } }).after('Bo: resign');
  expect([game.awaits, game.state.result.reason]).toEqual(['nobody', 'bankruptcy-limit']);
});

test('in movement, nobody wins or resigns', () => {
  const game = given({ rules: 'movement', players: ['Ada', 'Bo'] });
  expect(game.refusal('Ada: resign')).toEqual({ code: 'not-in-rules', feature: 'resigning' });
  expect(game.after('propose-stop', 'accept').state.result.winners).toEqual([]);
});
