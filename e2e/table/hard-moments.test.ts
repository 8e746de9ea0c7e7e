import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { describeWith } from '../harness/index.ts';
import { answer, button } from '../play/visitor.ts';
import { decision, dialog, expectCash, expectSquare, expectText, useTable } from './seating.ts';

describeWith('chromium')('the hard moments', () => {
  const sit = useTable();

  test('an auction takes a one-tap raise, a typed bid and a standing limit', async () => {
    const page = await sit(given({ players: ['Ada', 'Bo', 'Cy'], dice: [[1, 2]] }).after('roll'));
    await answer(page, 'decline').click();
    await expectText(decision(page), 'Bo to bid for Baltic Avenue');
    await button(page, 'Bid $10').click();
    await page.getByLabel('Amount').fill('2000');
    expect(await button(page, 'Bid').getAttribute('aria-description')).toContain('$1,500');
    await page.getByLabel('Amount').fill('80');
    await button(page, 'Bid for me up to $80').click();
    await expectText(decision(page), 'Ada to bid');
    await page.getByLabel('Amount').fill('45');
    await page.keyboard.press('Enter');
    await expectText(decision(page), 'Bo to bid');
    await answer(page, 'pass').click();
    await expectText(decision(page), 'Ada to bid');
    await page.keyboard.press('n');
    await expectSquare(page, 3, 'Owned by Cy');
    await expectCash(page, { 2: '$1,454' });
  });

  test('a disabled action says why when it is pointed at, but not by appearing under the pointer', async () => {
    const situation = given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll');
    const page = await sit(situation);
    await answer(page, 'decline').click();
    await button(page, 'Bid').hover();
    await page.keyboard.press('u');
    await expectText(decision(page), 'Ada may buy');
    await page.keyboard.press('n');
    await expectText(decision(page), 'Bo to bid');
    await expect.poll(() => button(page, 'Bid').evaluate((bid) => bid.matches(':hover'))).toBe(true);
    expect(await page.locator('.tooltip').count()).toBe(0);
    await button(page, 'Bid').hover({ position: { x: 5, y: 5 } });
    await expectText(page.locator('.tooltip'), 'Type');
  });

  test('in a building auction the bidder names their street', async () => {
    const players = [
      { name: 'Ada', owns: holding([1, 3]) },
      { name: 'Bo', owns: holding([6, 8, 9]) },
    ];
    const page = await sit(
      given({ players, options: { houses: 1 } }).after({ type: 'build', seat: 0, square: 3 }),
    );
    await page.getByLabel('To build on').selectOption({ label: 'Oriental Avenue' });
    await button(page, 'Bid $51').click();
    await expectText(decision(page), 'Ada to bid for a house');
    await answer(page, 'pass').click();
    await expectSquare(page, 6, 'with 1 house');
  });

  test('a trade is checked as it is written, then countered and accepted', async () => {
    const players = [
      { name: 'Ada', owns: holding([1, 5]) },
      { name: 'Bo', owns: [...holding([3]), ...holding([37, 39], 1)] },
    ];
    const page = await sit(given({ players }));
    await page.keyboard.press('t');
    const [ada, bo] = ['Ada gives', 'Bo gives'].map((name) => page.getByRole('group', { name }));
    expect(await bo.getByLabel('Boardwalk').getAttribute('aria-description')).toContain('building');
    await bo.getByLabel('Baltic Avenue').check();
    await expectText(dialog(page), 'Completes Brown');
    await ada.getByLabel('Cash').fill('9000');
    expect(await button(page, 'Send offer').getAttribute('aria-description')).toContain('$1,500');
    await ada.getByLabel('Cash').fill('100');

    await page.keyboard.press('Escape');
    await answer(page, 'offer').click();
    expect(await bo.getByLabel('Baltic Avenue').isChecked()).toBe(true);
    await button(page, 'Send offer').click();

    await answer(page, 'counter').click();
    await ada.getByLabel('Reading Railroad').check();
    await button(page, 'Send counter-offer').click();
    await expectText(decision(page), 'Bo makes Ada a counter-offer');
    await answer(page, 'accept').click();
    await expectSquare(page, 3, 'Owned by Ada');
    await expectSquare(page, 5, 'Owned by Bo');
    await expectCash(page, { 0: '$1,400', 1: '$1,600' });
  });

  test('a whole group is built evenly in one step, after a preview, out of turn', async () => {
    const page = await sit(given({ players: ['Ada', { name: 'Bo', owns: holding([16, 18, 19]) }] }));
    await page.locator('[data-seat="1"]').click();
    await button(dialog(page), 'Manage deeds').click();
    await button(page, '3 houses').click();
    await expectText(page.getByRole('listitem', { name: 'New York Avenue' }), 'Rent $32 to $600');
    await button(page, 'Build for $900').click();
    await expectCash(page, { 1: '$600' });
    for (const square of [16, 18, 19]) await expectSquare(page, square, 'with 3 houses');
  });

  test('a debt shows what can be raised, and is paid the suggested way', async () => {
    const players = [
      { name: 'Ada', cash: 10, at: 36, owns: holding([5, 12]) },
      { name: 'Bo', owns: holding([37, 39]) },
    ];
    const page = await sit(given({ players, dice: [[1, 2]] }).after('roll'));
    await expectText(decision(page), 'Can raise $185');
    await expectText(decision(page), 'Mortgage Reading Railroad to raise $100.');
    expect(await answer(page, 'bankrupt').getAttribute('aria-disabled')).toBe('true');
    await answer(page, 'raise').click();
    await expectCash(page, { 0: '$10', 1: '$1,600' });
  });

  test('bankruptcy asks first, and the creditor lifts one inherited mortgage and keeps another', async () => {
    const players = [
      { name: 'Ada', cash: 0, at: 36, owns: holding([5, 12], 'mortgaged') },
      { name: 'Bo', owns: holding([39]) },
      'Cy',
    ];
    const page = await sit(given({ players, dice: [[1, 2]] }).after('roll'));
    await answer(page, 'bankrupt').click();
    await dialog(page).waitFor();
    await page.keyboard.press('Enter');
    await answer(page, 'bankrupt').click();
    await button(dialog(page), 'Go bankrupt').click();
    await button(page, 'Lift mortgage for $110').click();
    await button(page, 'Keep mortgaged for $8').click();
    await expectSquare(page, 5, 'Owned by Bo.');
    await expectSquare(page, 12, 'Owned by Bo, mortgaged.');
    await expectCash(page, { 1: '$1,382' });
  });

  test('an offer is withdrawn from its maker’s panel, and a vote to stop leads to the finish and a rematch', async () => {
    const gift = { type: 'offer', seat: 0, to: 1, give: { ...NO_ITEMS, cash: 5 }, get: NO_ITEMS } as const;
    const page = await sit(given({ players: [{ name: 'Ada', cash: 2000 }, 'Bo'] }).after(gift));
    await page.keyboard.press('1');
    await button(dialog(page), 'Withdraw offer').click();
    await page.keyboard.press('1');
    await button(dialog(page), 'Propose to stop').click();
    await button(page, 'Stop the game').click();
    await expectText(dialog(page), 'Ada wins');
    await expectText(page.getByRole('row', { name: /Bo/ }), '$1,500');
    await page.getByRole('img', { name: /^Net worth over time/ }).waitFor();
    await button(page, 'Rematch').click();
    await page.locator('main[data-step="0"]').waitFor();
  });
});
