import { expect, test } from 'vitest';
import { savesOf } from './same-game.ts';

/** `abc Sunday` is a record of the lines a, b and c, called Sunday. */
const games = (list) => list.map((id) => ({ id, text: id.split(' ')[0], name: id.split(' ')[1] ?? null }));

test.each([
  ['is the save that it equals, whatever their names', ['ab Monday'], ['abc', 'ab Sunday'], ['ab Sunday']],
  ['is the save that it continues', ['abc'], ['x', 'ab Sunday'], ['ab Sunday']],
  ['is the save that continues it', ['a Sunday'], ['ab Sunday?'], ['ab Sunday?']],
  ['is not a save that went another way', ['abc'], ['abd'], [undefined]],
  ['is not a fork with a name of its own', ['abc Sunday'], ['ab Fork'], [undefined]],
  ['leaves a save to the game that equals it', ['ab Fork', 'abc'], ['abc'], [undefined, 'abc']],
])('a game %s', (_, incoming, saves, found) => {
  expect(savesOf(games(incoming), games(saves)).map((save) => save?.id)).toEqual(found);
});
