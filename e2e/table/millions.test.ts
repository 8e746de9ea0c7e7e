import { BOARDS } from '@freehold/engine';
import { given } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { describeWith } from '../harness/index.ts';
import { answer, button } from '../play/visitor.ts';
import { decision, dialog, expectCash, expectText, useTable } from './seating.ts';

describeWith('chromium')('a board in millions', () => {
  const sit = useTable();

  test('takes amounts as 1.25M, shows them short in the panel, and exact in a decision', async () => {
    const start = given({ board: BOARDS.millions, players: ['Ada', 'Bo'], dice: [[1, 2]] });
    const page = await sit(start.after('roll', 'decline'));
    await page.getByLabel('Amount').pressSequentially('1.255m');
    await page.keyboard.press('Enter');
    await expectText(decision(page), 'Ada to bid');
    await expectText(decision(page), 'Bo leads with $1,255,000');
    await answer(page, 'pass').click();
    await expectCash(page, { 0: '$15M', 1: '$13.7M' });

    await page.keyboard.press('t');
    const gives = dialog(page).getByRole('group', { name: 'Ada gives' });
    await gives.getByLabel('Cash').pressSequentially('1.25m');
    await expectText(dialog(page), 'Left with $13,750,000');
    await button(gives, '$500,000 more').click();
    expect(await gives.getByLabel('Cash').inputValue()).toBe('1,750,000');

    const asked = dialog(page).getByRole('group', { name: 'Bo gives' }).getByLabel('Cash');
    await asked.fill('1.2');
    await button(dialog(page), 'Send offer').click();
    expect(await asked.evaluate((box) => box === document.activeElement && box.validationMessage)).toContain(
      'is not an amount',
    );
  });
});
