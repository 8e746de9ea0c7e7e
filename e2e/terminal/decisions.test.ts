import { expect, test } from 'vitest';
import { describeWith } from '../harness/index.ts';
import { playInTerminal, stateIn } from './games.ts';

describeWith('tmux')('decisions by keys', () => {
  test('an auction takes raises, a typed amount and "bid for me up to"', async () => {
    const { terminal, saved } = await playInTerminal({ players: ['Ada', 'Bo'], dice: [[1, 2]] });
    await terminal.press('Enter', 'd');
    await terminal.waitFor('Bo: auction');
    await terminal.press('b');
    await terminal.waitFor('Ada: auction');
    await terminal.press('a', '9', '0', 'Enter');
    await terminal.waitFor(/Bo: auction[^]*Ada leads +\$2 /);
    await terminal.press('9', '9', '9', '9', 'Enter');
    await terminal.waitFor(/› 9999[^]*(has|have) (only )?\$1,500/);
    await terminal.press('C-u', '5', '0', 'Enter');
    await terminal.waitFor(/Ada leads +\$51 /);
    await terminal.press('p');
    const state = await saved(({ owners }) => owners[3] === 0);
    expect(state.players[0].cash).toBe(1449);
  });

  test('an offer is written, countered and accepted, and Enter accepts nothing', async () => {
    const { terminal, saved, record } = await playInTerminal({
      players: [
        { name: 'Ada', owns: ['Baltic'] },
        { name: 'Bo', owns: ['Boardwalk'] },
      ],
    });
    await terminal.press('t', 'Down', 'Space', 'Tab', 'Space', 's');
    await terminal.waitFor('Bo: an offer');
    await terminal.press('c', 'Tab', '2', '5', '0', 's');
    await terminal.waitFor(/Ada: an offer[^]*Ada gives \$250/);
    await terminal.press('Enter', 'a', 'a', 'Enter', 'i');
    await terminal.waitFor('another player');
    expect(stateIn(record).step).toBe(2);
    await terminal.press('Escape');
    await terminal.waitFor('m manage');
    await terminal.press('a', 'y');
    const state = await saved(({ owners }) => owners[39] === 0);
    expect([state.owners[3], ...state.players.map(({ cash }) => cash)]).toEqual([1, 1250, 1750]);
  });

  test('a bus is taken by its number, and a triple by pointing', async () => {
    const { terminal, saved } = await playInTerminal({
      options: { speedDie: true },
      players: [{ name: 'Ada', at: 5, lapped: true }, 'Bo'],
      dice: [
        [5, 5],
        [1, 1],
      ],
      speedDice: ['bus', 1],
    });
    await terminal.press('Enter');
    await terminal.waitFor(/Ada: choose a square[^]*2 Pennsylvania Railroad/);
    await terminal.press('1');
    await terminal.waitFor('rolled a double');
    await terminal.press('r');
    await terminal.waitFor('rolled a triple');
    await terminal.press('Right', 'Right');
    await terminal.waitFor('Go to Electric Company');
    await terminal.press('Enter');
    expect((await saved(({ wait }) => wait?.to === 'purchase')).players[0].at).toBe(12);
  });

  test('a debt is paid in the suggested way', async () => {
    const { terminal, saved } = await playInTerminal({
      players: [{ name: 'Ada', cash: 20, owns: ['Reading', 'Boardwalk'] }, 'Bo'],
      dice: [[1, 3]],
    });
    await terminal.press('Enter');
    await terminal.waitFor(/Ada: in debt[^]*mortgage/);
    await terminal.press('Enter');
    await terminal.waitFor('pay this way?');
    await terminal.press('y');
    const state = await saved(({ wait }) => wait?.to === 'end');
    expect(state.players[0]).toMatchObject({ cash: 20, bankrupt: false });
    expect(state.mortgaged[39]).toBeTruthy();
  });

  test('undo cuts the record, and redo and a new roll both give the same dice', async () => {
    const { terminal, saved } = await playInTerminal({ seed: 3, players: ['Ada', 'Bo'] });
    await terminal.press('Enter');
    const { players } = await saved(({ step }) => step === 1);
    for (const again of ['U', 'Enter']) {
      await terminal.press('u');
      await terminal.waitFor('Undid Ada: roll');
      await saved(({ step }) => step === 0);
      await terminal.press(again);
      expect((await saved(({ step }) => step === 1)).players).toEqual(players);
      await terminal.waitFor('Ada rolls');
    }
  });

  test('a second person builds out of turn, by the manager and by the command line', async () => {
    const { terminal, saved } = await playInTerminal({ players: ['Ada', { name: 'Bo', owns: [37, 39] }] });
    await terminal.press('Tab', 'm');
    await terminal.waitFor('Bo: property');
    await terminal.press('2', 'y');
    await saved(({ levels }) => levels[37] === 2 && levels[39] === 2);
    await terminal.press('q', ':');
    await terminal.type('bu\tboa\t');
    await terminal.waitFor('› build Boardwalk');
    await terminal.press('Enter');
    expect((await saved(({ levels }) => levels[39] === 3)).players[1].cash).toBe(500);
  });

  test('the help is searched, and runs the key that it finds', async () => {
    const { terminal, saved } = await playInTerminal({ players: ['Ada', 'Bo'] });
    await terminal.type('?resi');
    await terminal.waitFor(
      (screen) => screen.includes('Search: resi') && !screen.includes('manage property'),
    );
    await terminal.press('Enter');
    await terminal.waitFor('Resign, and leave the game?');
    await terminal.press('y');
    expect((await saved(({ result }) => result)).result?.winners).toEqual([1]);
  });

  test('computer players wait while paused, give their reasons, and stop at a round limit', async () => {
    const { terminal, saved, record } = await playInTerminal({
      players: ['Ada', { name: 'Bo', bot: 'steady' }],
      dice: [
        [4, 6],
        [1, 2],
        [4, 6],
        [3, 4],
      ],
    });
    await terminal.press('Enter');
    await terminal.type(':pause\r');
    await terminal.waitFor('will wait');
    await terminal.press('e');
    await terminal.waitFor('Paused: build or trade now.');
    expect(stateIn(record).step).toBe(2);
    await terminal.press('Space');
    await terminal.waitFor('Ada: your move');
    await terminal.press('w');
    await terminal.waitFor(/Bo: buy Baltic Avenue[^]*earns \$4 a visit/);
    await terminal.type('q:finish-in 1\r');
    expect((await saved(({ rules }) => rules.maxRounds)).rules.maxRounds).toBe(2);
  });
});
