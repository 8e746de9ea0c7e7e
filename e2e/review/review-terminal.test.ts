import { join } from 'node:path';
import { formatRecord } from '@freehold/formats';
import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder } from '../harness/index.ts';
import { BEFORE_THE_GIFT, BEFORE_THE_SWAP, NEVER_OFFERED, RUINED } from './games.ts';

const fileWith = (name, text) => join(scratchFolder({ [name]: text }), name);
const fileOf = ({ record }) => fileWith('game.jsonl', formatRecord(record));

describeWith('tmux')('review and help in a terminal', () => {
  test('goes from a finished game to its review, to a mistake, to the fork', async () => {
    const terminal = await openTerminal(['play', fileOf(RUINED.after('bankrupt'))]);
    await terminal.waitFor('v review');
    await terminal.press('v');
    await terminal.waitFor(/\?\? Blunder, cost \d+ points/);
    await terminal.waitFor('Ada gave Bo St. James Place');
    await terminal.press('t');
    await terminal.waitFor('Play on from step 0');
    await terminal.press('Enter');
    await terminal.waitFor(
      (screen) => /roll/i.test(screen) && !screen.includes('Review') && screen.includes('$500'),
    );
  });

  test('gives the odds of the next turn, what an offer is worth and a hint', async () => {
    const terminal = await openTerminal(['play', fileOf(BEFORE_THE_GIFT)], { columns: 120, rows: 40 });
    expect(await terminal.waitFor('$500')).not.toContain('%');
    await terminal.press('O');
    await terminal.waitFor(/Rent at risk[^]*Ada can expect/);
    await terminal.press('O', 't');
    await terminal.waitFor('H shows how');
    await terminal.press('H', '4', '0', '0');
    await terminal.waitFor(/Ada \d+% to \d+% \(-\d+\)/);
    await terminal.press('g');
    await terminal.waitFor(/uggestion|There is no trade now/);
    await terminal.press('Escape');
    await terminal.waitFor((screen) => !screen.includes('trades with'));
    await terminal.press('H');
    await terminal.waitFor('play it');
    await terminal.press('Enter');
    await terminal.waitFor('Ada rolls');
  });
});

describe('freehold review', () => {
  test('prints the graph, the costliest decisions, the turning points and the luck', async () => {
    const { status, stdout } = await runCli(['review', fileOf(RUINED.after('bankrupt'))]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Chance of winning[^]*Costliest decisions · Ada[^]*Blunder[^]*Accuracy[^]*Turning points[^]*Luck and decisions/,
    );
  });

  test('prints one JSON value, the same every time', async () => {
    const words = ['review', fileOf(RUINED.after('bankrupt')), '--json'];
    const [first, second] = await Promise.all([runCli(words), runCli(words)]);
    const { chances, findings } = JSON.parse(first.stdout);
    expect(second.stdout).toBe(first.stdout);
    expect(chances.map(({ step }) => step)).toEqual([...Array(20).keys()]);
    expect(chances.at(-1).players).toEqual({ Ada: 0, Bo: 1 });
    expect(findings[0]).toMatchObject({ step: 1, player: 'Ada', played: 'offer Bo give 16', better: 'roll' });
    expect(findings[0].loss).toBeGreaterThan(0.1);
  });

  test('reports a trade that was never offered, and each accuracy', async () => {
    const { stdout } = await runCli(['review', fileOf(NEVER_OFFERED), '--json']);
    const { missedTrades, players } = JSON.parse(stdout);
    expect(missedTrades[0]).toMatchObject({
      step: 1,
      player: 'Ada',
      offer: expect.stringMatching(/^offer /),
    });
    expect(players.map(({ accuracy }) => accuracy)).toEqual([null, null, null]);
  });

  test('suggests one trade after another in plain mode', async () => {
    const input = 'suggest\nsuggest\n';
    const { stdout } = await runCli(['play', fileOf(BEFORE_THE_SWAP), '--plain'], { input });
    expect(stdout).toMatch(/Suggestion 1 of[^]*To offer it, type: offer [^]*Suggestion 2 of/);
  });

  test('says why a game without money has none', async () => {
    const file = fileWith('walk.yaml', 'rules: movement\nplayers: [Ada]');
    const { status, stdout } = await runCli(['review', file, '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).error).toMatchObject({ code: 'no-review' });
  });

  test('has words in plain mode', async () => {
    const input = 'hint\nodds\nweigh offer Bo give St. James Place\nreview\n';
    const { stdout } = await runCli(['play', fileOf(BEFORE_THE_GIFT), '--plain'], { input });
    expect(stdout).toMatch(
      /To play it, type: roll[^]*Free Parking: 1\d%[^]*Ada \d+% to \d+% \(-\d+\)[^]*Costliest decisions/,
    );
  });
});
