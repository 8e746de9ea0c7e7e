import { EDITION, given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { describeWith, expectAccessible, PHONE } from '../harness/index.ts';
import { answer, button, clickBriskly } from '../play/visitor.ts';
import { decision, expectCash, expectText, useTable } from './seating.ts';

const rolling = (dice, face) =>
  given({
    options: { speedDie: true },
    players: [
      { name: 'Ada', at: 10, lapped: true },
      { name: 'Bo', owns: holding([11, 13, 14], 2) },
    ],
    dice: [dice],
    speedDice: [face],
  });
const square = (page, index) => page.locator(`[data-square="${index}"]`);

describeWith('chromium')('the editions at the table', () => {
  const sit = useTable();

  test('a bus tags its three squares with their cost, survives a reload, and is taken by a click on the board', async () => {
    const page = await sit(rolling([1, 4], 'bus'));
    await answer(page, 'roll').click();
    await page.getByRole('img', { name: /^Dice: 1, 4,? and bus/ }).waitFor();
    await page.reload();
    await expectText(square(page, 11), '-$150');
    await expectText(decision(page), 'For sale at $200');
    await expectAccessible(page);
    await square(page, 14).click();
    await expectCash(page, { 0: '$1,320', 1: '$1,680' });
  });

  test('on a phone, a triple is pointed at and then confirmed', async () => {
    const page = await sit(rolling([2, 2], 2).after('roll'), PHONE);
    await square(page, 4).tap();
    await expectText(decision(page), 'Tax $200, salary $200');
    await square(page, 0).tap();
    expect(await page.locator('main').getAttribute('data-wait')).toBe('route');
    await button(page, 'Go there').tap();
    await expectCash(page, { 0: '$1,700' });
  });

  test('a card offers to pay or to draw', async () => {
    const cards = { chance: ['chest-or-90'] };
    const page = await sit(
      given({ board: EDITION, players: ['Ada', 'Bo'], dice: [[3, 4]], cards }).after('roll'),
    );
    await expectText(answer(page, 'draw'), 'Draw from Chest');
    await clickBriskly(answer(page, 'pay'));
    await expectText(page.getByRole('log'), 'Ada pays 90');
  });
});
