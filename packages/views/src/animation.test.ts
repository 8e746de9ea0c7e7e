import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { planAnimation } from './animation.ts';

test('a piece walks square by square, waits while its card is read, and walks back round the corner', () => {
  const { record } = given({
    players: [{ name: 'Ada', at: 4 }, 'Bo'],
    dice: [[1, 2]],
    cards: { chance: ['back-3'] },
  }).after('roll');
  const shown = planAnimation(record.entries, 'normal', 40).filter(({ piece }) => piece);
  expect(shown.map(({ fact, piece }) => `${fact.type} ${piece.at}`)).toEqual([
    'rolled 4',
    'moved 5',
    'moved 6',
    'moved 7',
    'card-drawn 7',
    'moved 6',
    'moved 5',
  ]);

  const facts = [{ type: 'moved', seat: 0, from: 1, to: 38, steps: -3 }];
  expect(planAnimation([{ step: 1, facts }], 'normal', 40).map(({ piece }) => piece?.at)).toEqual([
    0,
    39,
    undefined,
  ]);
});
