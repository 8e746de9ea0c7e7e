import { NO_ITEMS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import { describeWith, PHONE } from '../harness/index.ts';
import { answer, button, doubleTap, stepOf } from '../play/visitor.ts';
import { decision, dialog, expectText, useTable } from './seating.ts';

const THREE = ['Ada', 'Bo', 'Cy'];
const owning = (owns, more = {}) => [{ name: 'Ada', owns, ...more }, 'Bo', 'Cy'];
const offering = (give) => ({ type: 'offer', seat: 0, to: 1, give: { ...NO_ITEMS, ...give }, get: NO_ITEMS });
const landed = given({ players: THREE, dice: [[1, 2]] }).after('roll');
const inDebt = (owns) =>
  given({
    players: [{ name: 'Ada', cash: 0, at: 36, owns }, { name: 'Bo', owns: holding([39]) }, 'Cy'],
    dice: [[1, 2]],
  }).after('roll');
const command = (type) => (page) => answer(page, type);
const mortgaged = given({ players: owning(holding([5, 15], 'mortgaged')) }).after(
  offering({ squares: [5, 15] }),
);

describeWith('chromium')('a press answers only what has been seen', () => {
  const sit = useTable();

  test.each([
    ['Roll', given({ players: THREE, dice: [[1, 2]] }), command('roll')],
    ['End turn', given({ players: owning(holding([1, 3])), dice: [[4, 6]] }).after('roll'), command('end')],
    ['Auction it', landed, command('decline')],
    ['a raise', landed.after('decline'), (page) => button(page, 'Bid $100')],
    ['Pass', landed.after('decline'), command('pass')],
    ['Pay this way', inDebt(holding([5])), command('raise')],
    ['Accept', mortgaged, command('accept')],
    ['Lift', mortgaged.after('accept'), command('unmortgage')],
    ['Stop the game', given({ players: THREE }).after('propose-stop'), command('accept')],
  ])('a double tap on %s plays one step', async (_, situation, control) => {
    const page = await sit(situation, PHONE);
    await doubleTap(control(page));
    expect(await stepOf(page)).toBe(situation.state.step + 1);
  });

  test('a double click neither passes a confirmation nor lifts what it has mortgaged', async () => {
    const page = await sit(given({ players: owning(holding([5])) }));
    await page.keyboard.press('m');
    await doubleTap(dialog(page).locator('[data-command="mortgage"]'));
    await expectText(dialog(page), '$1,600 in cash');
    await page.keyboard.press('Escape');
    await page.keyboard.press('1');
    await doubleTap(button(dialog(page), 'Resign'));
    await expectText(dialog(page), 'Resign, and leave the game?');
    expect(await stepOf(page)).toBe(1);
  });

  test('another key, or a tap elsewhere, is answered with no time passing', async () => {
    const page = await sit(given({ players: THREE, dice: [[1, 2]] }));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press('r');
    await page.keyboard.press('n');
    await button(page, 'Bid $100').click();
    await answer(page, 'pass').click();
    expect(await stepOf(page)).toBe(4);
  });

  test('an arrow key in "Played by" hands nothing over, and a hint asks before it goes bankrupt', async () => {
    const page = await sit(inDebt([]));
    await page.keyboard.press('1');
    await page.getByRole('radio', { name: 'A person' }).press('ArrowRight');
    await button(page, 'Hand the seat to novice').waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('h');
    await button(page, 'Play it').click();
    await expectText(dialog(page), 'Go bankrupt, and leave the game?');
    expect(await stepOf(page)).toBe(1);
  });

  test('a limit is kept from the next bidder and over a reload, and the keys work after a typed bid', async () => {
    const page = await sit(landed.after('decline'));
    await page.getByLabel('Amount').fill('87');
    await button(page, 'Bid for me up to $87').click();
    await expectText(decision(page), 'Cy to bid');
    expect(await page.getByLabel('Amount').inputValue()).toBe('');
    await page.reload();
    await expectText(decision(page), 'Bidding for Bo up to a secret limit.');
    expect(await decision(page).textContent()).not.toContain('87');
    await page.getByLabel('Amount').fill('20');
    await page.keyboard.press('Enter');
    await expectText(decision(page), 'Ada to bid');
    await page.keyboard.press('n');
    await expectText(page.getByRole('group', { name: 'Log' }), 'Ada passes. Bo bids $21.');
  });

  test('a draft survives a reload, and Back closes its sheet before it leaves the game', async () => {
    const page = await sit(given({ players: owning(holding([5])) }), PHONE);
    const table = page.url();
    await answer(page, 'offer').click();
    await dialog(page).getByLabel('Reading Railroad').check();
    await page.reload();
    expect(await dialog(page).getByLabel('Reading Railroad').isChecked()).toBe(true);
    await page.goBack();
    await dialog(page).waitFor({ state: 'detached' });
    expect(page.url()).toBe(table);
    await page.keyboard.press('s');
    await button(dialog(page), 'Close').click();
    await page.goBack();
    await button(page, /^Quick play/).waitFor();
  });

  test.each([
    [
      'Accept',
      given({ players: owning(holding([1, 3, 5, 6, 8, 9])) }).after(
        offering({ squares: [1, 3, 5, 6, 8, 9], cash: 77 }),
      ),
      '$77',
    ],
    ['Pay this way', inDebt(holding([1, 3])), 'to raise'],
  ])('on the smallest phone, what %s agrees to is in view above it', async (name, situation, terms) => {
    const page = await sit(situation, { ...PHONE, viewport: { width: 360, height: 560 } });
    await button(page, name).scrollIntoViewIfNeeded();
    const isUncovered = (element) => {
      const { x, width, bottom } = [...element.getClientRects()].at(-1);
      return element.contains(document.elementFromPoint(x + width / 2, bottom - 3));
    };
    expect(await decision(page).getByText(terms).evaluate(isUncovered)).toBe(true);
  });
});
