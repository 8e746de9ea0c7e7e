import { given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { describeWith } from '../harness/index.ts';
import { answer, button } from '../play/visitor.ts';
import { decision, dialog, expectCash, expectSquare, expectText, useTable } from './seating.ts';

const MOVING = { reducedMotion: 'no-preference' } as const;
const COMPUTERS = ['Bo', 'Cy'].map((name) => ({ name, bot: 'steady' }));

describeWith('chromium')('the table’s controls', () => {
  const sit = useTable();

  test('undo and redo name the move, and Enter still answers after a click on them', async () => {
    const page = await sit(given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }));
    await answer(page, 'roll').click();
    await answer(page, 'buy').click();
    await button(page, 'Undo Ada: buy Baltic Avenue').click();
    await expectSquare(page, 3, 'For sale');
    await expectText(page.getByRole('log'), 'Took back Ada: buy Baltic Avenue.');
    await button(page, 'Redo Ada: buy Baltic Avenue').click();
    await expectCash(page, { 0: '$1,440' });
    await button(page, 'Undo Ada: buy Baltic Avenue').click();
    await expectCash(page, { 0: '$1,500' });
    await page.keyboard.press('Enter');
    await expectSquare(page, 3, 'Owned by Ada');
  });

  test('a piece walks square by square, and the rent flies to its owner', async () => {
    const page = await sit(
      given({ players: ['Ada', { name: 'Bo', owns: holding([5]) }], dice: [[2, 3]] }),
      MOVING,
    );
    const seen = await page.evaluateHandle(() => {
      const things = new Set<string>();
      new MutationObserver(() => {
        things.add(document.querySelector<HTMLElement>('[data-piece="0"]')?.dataset.at ?? '');
        for (const note of document.querySelectorAll('[data-payment]')) things.add(note.textContent);
      }).observe(document.body, { subtree: true, attributes: true, childList: true });
      return things;
    });
    await answer(page, 'roll').click();
    await expect
      .poll(() => seen.evaluate((things) => [...things]))
      .toEqual(['0', '1', '2', '3', '4', '5', '$25']);
    await expectText(page.getByRole('log'), 'Ada pays Bo $25 in rent for Reading Railroad.');
  });

  test('a key pressed while the dice roll shows where they land, and buys nothing unseen', async () => {
    const page = await sit(given({ players: ['Ada', 'Bo'], dice: [[5, 6]] }), MOVING);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press('r');
    await button(page, 'Skip').waitFor();
    await page.keyboard.press('b');
    await expectText(decision(page), 'Ada may buy St. Charles Place');
    await page.keyboard.press('Enter');
    await expectCash(page, { 0: '$1,360' });
  });

  test('computer players wait while a person builds, and say why they bought', async () => {
    const players = [{ name: 'Ada', owns: holding([1, 3]) }, ...COMPUTERS];
    const dice = [
      [4, 6],
      [2, 3],
      [4, 6],
    ];
    const page = await sit(given({ players, dice }).after('roll'));
    await button(page, 'Pause the computer players').click();
    await answer(page, 'end').click();
    await expectText(decision(page), 'Paused in Bo’s turn');
    await page.keyboard.press('m');
    await page.getByRole('listitem', { name: 'Baltic Avenue' }).locator('[data-command="build"]').click();
    await button(page, 'Done').click();
    await expectSquare(page, 3, 'with 1 house');
    await button(page, 'Resume').click();
    await button(page, 'Why?').first().click();
    await expect
      .poll(() => page.getByLabel('Log', { exact: true }).getByRole('status').textContent())
      .toMatch(/Bo would hold 1 of the 4 Railroads, with a rent of \$25/);
  });

  test('settings last, a round limit is set mid-game, and the last person out may skip to the result', async () => {
    const page = await sit(given({ players: ['Ada', ...COMPUTERS] }));
    await page.keyboard.press('s');
    await page.getByRole('switch', { name: 'Mute offers' }).check();
    await page.reload();
    await button(page, 'Menu').click();
    await button(page, 'Settings').click();
    expect(await page.getByRole('switch', { name: 'Mute offers' }).isChecked()).toBe(true);
    await page.keyboard.press('Escape');

    await button(page, 'Menu').click();
    await button(page, 'Finish in a few rounds').click();
    await page.getByLabel('Rounds to play').fill('3');
    await page.keyboard.press('Enter');
    await expectText(page.locator('main'), 'Round 1 of 3');

    await page.keyboard.press('1');
    await button(dialog(page), 'Resign').click();
    await expectText(dialog(page), 'Resign, and leave the game?');
    await button(dialog(page), 'Resign').click();
    await button(page, 'Start again').waitFor();
    await button(page, 'Watch').waitFor();
    await button(page, 'Skip to the result').click();
    await expectText(dialog(page), 'The last round has been played.');
  });

  test('jail offers its three ways out, and simple and movement offer only their own commands', async () => {
    const commands = async (situation) => {
      const page = await sit(situation);
      return decision(page)
        .locator('.buttons button')
        .evaluateAll((buttons) => buttons.map((one) => one.querySelector('.text')?.textContent.trim()));
    };
    expect(
      await commands(given({ players: [{ name: 'Ada', inJail: true, jailCards: ['chance'] }, 'Bo'] })),
    ).toEqual(expect.arrayContaining(['Roll for a double', 'Pay $50 fine', 'Use jail card']));
    expect(await commands(given({ rules: 'simple', players: ['Ada', 'Bo'] }))).toEqual(['Roll']);
    expect(await commands(given({ rules: 'movement', players: ['Ada'] }))).toEqual(['Roll']);
  });
});
