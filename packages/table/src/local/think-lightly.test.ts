import { BOT_NAMES } from '@freehold/bots';
import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { isLight, thinkLightly } from './think-lightly.ts';
import { think } from './think.ts';

test.each(BOT_NAMES.filter(isLight))('thinking lightly gives the same moves for %s', (bot) => {
  const { state } = given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll');
  for (let seed = 0; seed < 20; seed++) {
    const question = { bot, state, seed, muted: [] };
    expect(thinkLightly(question)).toEqual(think(question));
  }
});
