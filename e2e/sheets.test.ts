import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectPath, runCli, scratchFolder } from './harness/index.ts';

const SEASIDE = readFileSync(projectPath('examples', 'seaside.board.csv'), 'utf8');
const NOTED = `Currency,kr\n${SEASIDE.replace('amount', 'amount,Remarks').replace(',200\n', ',200,wet\n')}`;
const WARNING = 'town.csv:2: warning: The heading "Remarks" is not known';

test.each([
  ['--board', ['odds', '--board', 'town.csv', '--set', 'salary=kr400', '--json']],
  [
    'a position',
    ['simulate', 'game.yaml', '--games', '1', '--set', 'maxRounds=2', '--set', 'salary=400 kr', '--json'],
  ],
])('a sheet named by %s is played with its own sign, and its unknown heading is named', async (_, words) => {
  const position = 'board: town.csv\nplayers: [{ name: Ada, bot: steady }, { name: Bo, bot: steady }]';
  const cwd = scratchFolder({ 'town.csv': NOTED, 'game.yaml': position });
  const { status, stdout, stderr } = await runCli(words, { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining(WARNING) });
  expect(JSON.parse(stdout)).not.toHaveProperty('error');
});

test('convert writes a sheet as a board file, which is the same board', async () => {
  const cwd = scratchFolder({ 'town.csv': NOTED });
  expect(await runCli(['convert', 'town.csv', 'town.yaml'], { cwd })).toMatchObject({
    status: 0,
    stdout: 'Wrote town.yaml: a board file of 24 squares.\n',
  });
  const oddsOn = async (board) => (await runCli(['odds', '--board', board], { cwd })).stdout;
  expect(await oddsOn('town.yaml')).toMatch(/· Town\n.*The Pier/s);
  expect(await oddsOn('town.yaml')).toBe(await oddsOn('town.csv'));
});
