import { EDITION, given, holding } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { chooseMove } from './registry.ts';

const moveOf = (name, { state }) => chooseMove(name, state, { seed: 1 });
const rolled = (dice, face, ada, bo) =>
  given({
    options: { speedDie: true },
    players: [
      { name: 'Ada', lapped: true, ...ada },
      { name: 'Bo', ...bo },
    ],
    dice: [dice],
    speedDice: [face],
  }).after('roll');

describe.each(['novice', 'steady', 'expert'])('%s', (name) => {
  test('takes the bus to its own railroad, past two hotels', () => {
    const hotels = holding([16, 18, 19, 21, 23, 24], 5);
    const game = rolled([4, 6], 'bus', { at: 15, owns: holding([25]) }, { owns: hotels });
    expect(moveOf(name, game)).toEqual({
      command: { type: 'move', seat: 0, square: 25 },
      reason: 'best-route',
    });
  });

  test('spends a triple on the street that completes its group', () => {
    const move = moveOf(name, rolled([2, 2], 2, { at: 20, owns: holding([16, 18]) }));
    expect(move).toMatchObject({ command: { square: 19 }, reason: 'goes-to-buy' });
  });

  test('draws when the other deck is kinder than the sum, and pays when it is not', () => {
    const facing = (chest) =>
      given({
        board: {
          ...EDITION,
          decks: { ...EDITION.decks, chest: [{ id: 'bill', text: 'Pay.', effect: 'pay', amount: 50 }] },
        },
        players: ['Ada', 'Bo'],
        dice: [[3, 4]],
        cards: { chance: [chest] },
      }).after('roll');
    expect(moveOf(name, facing('chest-or-90')).command.type).toBe('draw');
    expect(moveOf(name, facing('chest-or-10')).command.type).toBe('pay');
  });

  test('does not go on drawing from a deck that only offers itself', () => {
    const chance = [{ id: 'again', text: 'Again.', effect: 'pay-or-draw', amount: 10, deck: 'chance' }];
    const game = given({
      board: { ...EDITION, decks: { chance, chest: [] } },
      players: ['Ada', 'Bo'],
      dice: [[3, 4]],
    });
    expect(moveOf(name, game.after('roll')).command.type).toBe('pay');
  });
});
