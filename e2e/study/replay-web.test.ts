import { deflateSync } from 'node:zlib';
import { createPosition, foldRecord, verifyRecord } from '@freehold/engine';
import { given, playChecked } from '@freehold/engine/testing';
import { formatLink, formatRecord } from '@freehold/formats';
import { formatMoney } from '@freehold/narration';
import { openReplay } from '@freehold/replay';
import { expect, test } from 'vitest';
import { describeWith, expectAccessible, PHONE, useBrowser, useServer } from '../harness/index.ts';
import { play } from '../play/visitor.ts';
import { MENDED_TOUR, recordIn, TOUR, TOUR_STATES, WHOLE_GAME } from './games.ts';

const whole = openReplay(WHOLE_GAME);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const atStep = (page, step) => page.locator(`[data-replay-step="${step}"]`).waitFor();

async function pick(page, name, text) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function expectPosition(page, step) {
  await atStep(page, step);
  const state = foldRecord(WHOLE_GAME, step);
  const playing = state.players.filter(({ bankrupt }) => !bankrupt);
  const places = () =>
    page.locator('[data-piece]').evaluateAll((pieces) => pieces.map(({ dataset }) => Number(dataset.at)));
  await expect.poll(places).toEqual(playing.map(({ at }) => at));
  await expect
    .poll(() => page.locator('.players [data-purse]').allTextContents())
    .toEqual(playing.map(({ cash }) => formatMoney(state, cash)));
}

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return recordIn(await download.path());
}

describeWith('chromium')('the replay on the web', () => {
  const server = useServer();
  const browser = useBrowser();
  const openExample = (step, options) =>
    browser.open(`${server.url}/replay?example=classic-game.jsonl&step=${step}`, options);

  test('plays a game out, and seeks about in it by key, by number and on the timeline', async () => {
    const page = await openExample(whole.lastStep - 100, { viewport: { width: 1440, height: 900 } });
    await page.getByLabel('Speed').selectOption('instant');
    await button(page, 'Next step').click();
    await page.keyboard.press('Space');
    await button(page, 'Pause').waitFor();
    await expectPosition(page, whole.lastStep);

    const [firstMark] = whole.marks;
    for (const [key, step] of [
      ['ArrowLeft', whole.lastStep - 1],
      ['Home', 0],
      ['ArrowDown', whole.turnStarts[1]],
      ['PageDown', whole.roundStarts[1]],
      [']', firstMark.step],
      ['ArrowRight', firstMark.step + 1],
      ['End', whole.lastStep],
    ]) {
      await page.keyboard.press(key);
      await expectPosition(page, step);
    }
    await page.getByRole('slider', { name: 'Timeline' }).fill('300');
    await expectPosition(page, 300);
    await page
      .getByRole('list', { name: 'Marks' })
      .getByRole('button', { name: /goes bankrupt/ })
      .first()
      .click();
    await atStep(page, whole.marks.find(({ kind }) => kind === 'bankruptcy').step);
    await page.keyboard.press('g');
    await page.keyboard.type('222\n');
    await page.waitForURL(/step=222/);
    await button(page, 'Verified').waitFor();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Chart' }).click();
    await page.getByRole('heading', { name: 'The statechart' }).waitFor();
    await page.goBack();
    await expectPosition(page, 222);
  });

  test('searches, filters and windows the log, inspects a step, and shares it as it is', async () => {
    const page = await openExample(0);
    const rows = page.getByRole('list', { name: 'Log' }).getByRole('button');
    await rows.first().waitFor();
    const drawn = await rows.count();
    expect(drawn).toBeLessThan(120);
    const furthest = async () => Number(await rows.last().getAttribute('data-step'));
    const before = await furthest();
    await rows.last().scrollIntoViewIfNeeded();
    await expect.poll(furthest).toBeGreaterThan(before);

    const { step, seat } = whole.marks.find(({ kind }) => kind === 'bankruptcy');
    await page.getByLabel('Search the log').fill('BANKRUPT goes');
    await page.getByText('3 lines found').waitFor();
    await page.getByLabel('Player', { exact: true }).selectOption({ index: seat + 1 });
    await page.getByLabel('Kind of line').selectOption('bankruptcy');
    await page.getByText('1 line found').waitFor();
    await rows.click();
    await atStep(page, step);
    await page.keyboard.press('i');
    const inspector = page.getByRole('group', { name: 'Inspector' });
    await inspector.getByText('went-bankrupt').waitFor();
    expect(await inspector.locator('li').count()).toBe(whole.stepAt(step).facts.length);
    expect(await inspector.innerText()).toMatch(/status\s+(playing|in jail)[\s\S]*bankrupt/);
    await expectAccessible(page);

    await button(page, 'Share').click();
    await page.getByText('This link works only on this machine').waitFor();
    expect(await page.getByLabel('Link', { exact: true }).inputValue()).toContain(
      `?step=${step}&panel=inspect#`,
    );
  });

  test('lights the state that the engine is in, at every kind of wait', async () => {
    const page = await browser.open(`${server.url}/replay?chart=on#${await formatLink(TOUR)}`, {
      colorScheme: 'dark',
    });
    expect(new Set(TOUR_STATES)).toEqual(
      new Set(['roll', 'purchase', 'bid', 'end', 'offer', 'transfer', 'vote', 'debt', 'over']),
    );
    await page.getByLabel('How much of the chart').selectOption('open');
    await page.getByRole('heading', { level: 1 }).click();
    for (const [step, state] of TOUR_STATES.entries()) {
      await atStep(page, step);
      await expect.poll(() => page.locator('svg .current').getAttribute('data-state')).toBe(state);
      await page.keyboard.press('ArrowRight');
    }
    expect(
      await page
        .getByRole('list', { name: 'Path of the last command' })
        .getByRole('button')
        .allTextContents(),
    ).toEqual(['debt', 'failing', 'out', 'over']);
    await expectAccessible(page);
  });

  test('forks into a saved game, which can be watched on the chart and replayed in turn', async () => {
    const page = await openExample(whole.turnStarts[40]);
    const state = foldRecord(WHOLE_GAME, whole.turnStarts[40]);
    await button(page, 'Play from here').click();
    await page.getByRole('radio', { name: 'Fresh dice' }).check();
    await expectAccessible(page);
    await button(page, 'Start the game').click();
    await page.locator(`main[data-step="${state.step}"][data-deciding="${state.wait.seat}"]`).waitFor();
    await page.getByRole('tab', { name: 'Chart' }).click();
    await page.locator('[data-current="roll"]').waitFor();
    await button(page, 'Enlarge the chart').click();
    await expectAccessible(page);
    await button(page, 'Put the chart back').click();

    await page.keyboard.press('v');
    await atStep(page, state.step);
    await page.getByRole('link', { name: 'Back to the game' }).waitFor();
    await button(page, 'Share').click();
    const forked = await downloaded(page, () => button(page, 'Download the record').click());
    expect(forked.entries).toEqual([
      ...WHOLE_GAME.entries.slice(0, state.step),
      { note: 'seat-changed', seat: state.wait.seat, bot: null },
    ]);
    expect(forked.header.luck.seed).not.toBe(WHOLE_GAME.header.luck.seed);
    expect(verifyRecord(forked)).toBeNull();
  });

  test('shares a link that opens at its step in a fresh profile, on a phone', async () => {
    const page = await openExample(321);
    await button(page, 'Share').click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await expectAccessible(page);
    const friend = await browser.open(link, { ...PHONE, viewport: { width: 360, height: 740 } });
    await expectPosition(friend, 321);
    const isInLog = (row) => {
      const [inner, outer] = [row, row.closest('.window')].map((box) => box.getBoundingClientRect());
      return inner.top >= outer.top && inner.top < outer.bottom;
    };
    await expect.poll(() => friend.locator('.window [tabindex="0"]').evaluate(isInLog)).toBe(true);
    expect(await friend.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await expectAccessible(friend);

    await friend.goto(link.replace(/#.*/, `#${await formatLink(TOUR)}`));
    await atStep(friend, TOUR.entries.length);
  });

  test('goes Back between two links, takes keys after a typed step, and forks where undo then stops', async () => {
    const games = ['Ada', 'Zed'].map(
      (name) => given({ players: [name, 'Bo'], dice: [[1, 2]] }).after('roll').record,
    );
    const links = await Promise.all(
      games.map(async (game) => `${server.url}/replay?step=0#${await formatLink(game)}`),
    );
    const page = await browser.open(links[0]);
    await page.getByRole('heading', { name: 'Ada, Bo' }).waitFor();
    await page.goto(links[1]);
    await page.getByRole('heading', { name: 'Zed, Bo' }).waitFor();
    await page.goBack();
    await page.getByRole('heading', { name: 'Ada, Bo' }).waitFor();

    await page.getByLabel('Step', { exact: true }).fill('1');
    await page.keyboard.press('Enter');
    await atStep(page, 1);
    await page.keyboard.press('ArrowLeft');
    await atStep(page, 0);

    await page.keyboard.press('End');
    await button(page, 'Play from here').click();
    await button(page, 'Start the game').click();
    await play(page, 'buy');
    await page.reload();
    await button(page, 'Undo Ada: buy Baltic Avenue').click();
    await page.locator('main[data-step="1"]').waitFor();
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
  });

  test('opens a record that the rules no longer give, and names the step', async () => {
    const page = await browser.open(`${server.url}/replay`);
    await pick(page, 'old.jsonl', formatRecord(MENDED_TOUR));
    await button(page, 'Differs at step 7').click();
    await page.getByText(/recorded: Bo pays \$3/).waitFor();
    await button(page, 'Go to step 7').click();
    await page.waitForURL(/step=7/);
    await page.reload();
    await atStep(page, 7);
  });

  test('opens a position file with moves, and offers a game too long for a link as a file', async () => {
    const page = await browser.open(`${server.url}/replay`);
    await pick(page, 'mine.yaml', 'players: [<b>Ada</b>, Bo]\ndice: [[1, 2]]\nmoves: ["<b>Ada</b>: roll"]');
    await button(page, 'End').click();
    await page.getByText('<b>Ada</b> may buy Baltic Avenue').waitFor();

    const position = createPosition({
      rules: 'movement',
      players: ['Ada', 'Bo'],
      options: { maxRounds: 2500 },
    });
    const long = playChecked(1, { position, choose: ({ wait }) => ({ type: 'roll', seat: wait.seat }) });
    await page.getByRole('link', { name: 'Replay' }).click();
    await pick(page, 'long.jsonl', formatRecord(long));
    await button(page, 'Share').click();
    await page.getByText('too long for a link').waitFor();
    expect(await downloaded(page, () => button(page, 'Download the record').click())).toEqual(long);
  });

  test('says why a link, a save or a file does not open', async () => {
    const page = await browser.open(`${server.url}/replay`);
    await page.getByRole('heading', { name: 'Examples' }).waitFor();
    const swollen = deflateSync(' '.repeat(5e6)).toString('base64url');
    for (const [address, why] of [
      [`#${(await formatLink(TOUR)).slice(0, -40)}`, 'damaged or was cut short'],
      [`#v1.${swollen}`, 'more than the 4 MB'],
      ['?save=none', 'no such saved game'],
      ['?example=none', 'no such example'],
    ]) {
      await page.goto(`/replay${address}`);
      await page.getByRole('alert').getByText(why).waitFor();
    }
    await pick(page, 'bad.yaml', 'players: [Ada, Bo]\nmoves:\n  - Bo: roll');
    await page.getByRole('alert').getByText('bad.yaml, line 3').waitFor();
    await expectAccessible(page);
  });
});
