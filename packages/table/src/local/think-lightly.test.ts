import { BOT_NAMES } from '@freehold/bots';
import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { thinkLightly } from './think-lightly.ts';
import { think } from './think.ts';

test('thinking lightly gives the same moves for the two players that it has, and none for the others', () => {
  const { state } = given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll');
  for (const bot of BOT_NAMES) {
    for (let seed = 0; seed < 20; seed++) {
      const question = { bot, state, seed, muted: [] };
      expect(thinkLightly(question)).toEqual(['novice', 'steady'].includes(bot) ? think(question) : null);
    }
  }
});
