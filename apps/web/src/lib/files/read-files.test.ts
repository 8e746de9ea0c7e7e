import { expect, test } from 'vitest';
import { readFiles } from './read-files.ts';

const TOWN = 'name: Town\nextends: london\nrename: { Mayfair: The Pier }';
const POSITION = 'players: [{ name: Ada, at: The Pier }, Bo]';
const read = (files) => readFiles(Object.entries(files).map(([name, text]) => new File([text], name)));

test.each([POSITION, `board: old-name.yaml\n${POSITION}`])(
  '%j is played on the board picked with it',
  async (text) => {
    expect(await read({ 'town.yaml': TOWN, 'game.yaml': text })).toMatchObject([
      { kind: 'position', record: { header: { position: { board: { name: 'Town' } } } } },
    ]);
  },
);

test('a misspelt board is told of its own slip, and a position picked with it is not started', async () => {
  const town = TOWN.replace('extends', 'extend');
  for (const files of [{ 'town.yaml': town }, { 'game.yaml': 'players: [Ada, Bo]', 'town.yaml': town }])
    expect((await read(files)).map(({ message }) => message)).toEqual([
      'town.yaml, line 2: The key "extend" is unknown. Did you mean extends?',
    ]);
});
