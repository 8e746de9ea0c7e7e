import { join } from 'node:path';
import { isStep } from '@freehold/engine';
import { formatRoomLink, parseRoomLink } from '@freehold/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  describeWith,
  expectAccessible,
  HOME_NETWORK_HOST,
  openTerminal,
  PHONE,
  runCli,
  scratchFolder,
  startServer,
  useBrowser,
  useServer,
} from '../harness/index.ts';
import { button, downloadBy } from '../play/visitor.ts';
import { Caller } from './caller.ts';
import { finish, inTurnOrder, openLobby, playUntil, startGame } from './party.ts';

/** A command may cross another player's, and be told that it is stale. */
const STALE = { expectedErrors: /status of 409/ };

const atHome = (url) => url.replace('127.0.0.1', HOME_NETWORK_HOST);
const linkOf = (caller) => atHome(formatRoomLink(caller));
const atStep = (page, step) => page.locator(`main[data-step="${step}"]`).waitFor();

async function openRoomDialog(page) {
  await button(page, 'Menu').click();
  await button(page, /^Room/).click();
}

describeWith('chromium', 'tmux')('a room on a home network', () => {
  const server = useServer();
  const browser = useBrowser();

  test('two browsers, a terminal and a computer player finish a game while a spectator watches', async () => {
    const ada = await browser.open(atHome(`${server.url}/online/new`), STALE);
    expect(await ada.evaluate(() => isSecureContext)).toBe(false);
    await ada.getByLabel('Your name').fill('Ada');
    await ada.getByText('Every house rule').click();
    await ada.getByLabel('Round limit').fill('3');
    await expectAccessible(ada);
    await button(ada, 'Open a room').click();
    await ada.getByLabel('Player of seat 4').selectOption('expert');
    await ada.getByText('Instant').click();
    const link = await ada.getByLabel('Send this link to your friends').inputValue();
    const { room } = parseRoomLink(link);

    const bo = await browser.open(link, { ...PHONE, ...STALE });
    await bo.getByLabel('Your name').fill('Bo');
    await bo.getByLabel('owl').check();
    await expectAccessible(bo);
    await button(bo, 'Take a seat').click();
    await bo.getByLabel('Say something').fill('<b>hello</b>');
    await bo.keyboard.press('Enter');
    const cy = await openTerminal(['join', formatRoomLink({ origin: server.url, room })]);
    await cy.waitFor('What is your name?');
    await cy.type('Cy');
    await cy.press('Enter');
    await cy.waitFor('Cy took a seat.');
    await cy.waitFor('Bo: <b>hello</b>');
    await ada.getByRole('log').getByText('<b>hello</b>').waitFor();
    await expectAccessible(ada);
    await button(ada, 'Start the game').click();
    const spectator = await browser.open(link);

    const referee = new Caller(server.url, room);
    const answers = [ada, bo].map((page) => (refuses) => page.keyboard.press(refuses ? 'n' : 'Enter'));
    answers.push((refuses) => cy.press(refuses ?? 'Enter'));
    await spectator.locator('main[data-step]').waitFor();
    await vi.waitUntil(
      async () => {
        const { wait } = await referee.state();
        await answers[wait?.seat]?.({ bid: 'p', offer: 'n' }[wait.to]);
        return wait === null;
      },
      { timeout: 150_000, interval: 100 },
    );

    const record = await referee.record();
    const steps = record.entries.filter(isStep);
    expect(new Set(steps.map(({ command }) => command.seat)).size).toBe(4);
    expect(record.header.position.players[1]).toMatchObject({ name: 'Bo', piece: 'owl' });
    for (const page of [ada, bo, spectator]) await atStep(page, steps.length);
    await cy.waitFor('Standings');
    const finale = (page) => page.getByRole('dialog', { name: 'The game is over' });
    const { text } = await downloadBy(button(finale(spectator), 'Download'));
    const verified = await runCli(['verify', join(scratchFolder({ 'game.jsonl': text }), 'game.jsonl')]);
    expect(verified.stdout).toContain('follow from the revealed seed, which matches its hash');
    await finale(spectator).getByRole('link', { name: 'Review' }).click();
    await spectator.getByRole('tab', { name: 'Review', selected: true }).waitFor();
    await spectator.getByRole('slider').first().waitFor();

    await button(finale(bo), 'Rematch').click();
    await button(bo, 'Start the game').waitFor();
    await finale(ada).getByText('A rematch is waiting.').waitFor();
    await cy.waitFor('Bo wants a rematch.');
    await cy.press('n');
    await cy.waitFor(/Bo's table.*Cy.*you/s);
  });
});

describeWith('chromium')('an online table in a browser', () => {
  const server = useServer();
  const browser = useBrowser();

  test("ten tabs follow one game, move in it, and show when it is the player's move", async () => {
    const [first, second] = await inTurnOrder(await startGame(server));
    const tabs = [await browser.open(linkOf(second))];
    await atStep(tabs[0], 0);
    await tabs[0].waitForURL(linkOf(second.as()));
    while (tabs.length < 10) {
      tabs.push(await tabs[0].context().newPage());
      await tabs.at(-1).goto(linkOf(second.as()));
      await atStep(tabs.at(-1), 0);
    }
    expect(await tabs[0].title()).not.toContain('Your move');
    const { you } = await second.view();
    const people = you === 0 ? [second, first] : [first, second];
    const { step } = await playUntil(people, ({ wait }) => wait.seat === you && wait.to === 'roll');
    for (const tab of tabs) await atStep(tab, step);
    for (const tab of tabs) await expect.poll(() => tab.title()).toContain('Your move');
    await tabs[0].locator('[data-command=roll]').click();
    await expect.poll(async () => (await second.state()).step).toBeGreaterThan(step);
  });

  test('a half-written trade survives steps and a restart of the server, and the gap is shown', async () => {
    const env = { FREEHOLD_DATA_DIR: scratchFolder() };
    const before = await startServer({ env });
    onTestFinished(() => before.stop());
    const [first, second] = await inTurnOrder(await startGame(before, { options: { dealtDeeds: 2 } }));
    const { owners, wait } = await first.state();
    const page = await browser.open(linkOf(second), { expectedErrors: /net::ERR_|status of 503/ });
    await button(page, 'Trade').click();
    const deed = page.getByRole('dialog').getByRole('checkbox').first();
    await deed.check();
    await first.send(`mortgage ${owners.indexOf(wait.seat)}`);
    await atStep(page, 1);

    await before.stop();
    await page.getByText('Reconnecting').waitFor();
    const aside = await startServer({ env });
    onTestFinished(() => aside.stop());
    await first.at(aside).send(`mortgage ${owners.lastIndexOf(wait.seat)}`);
    await aside.stop();
    const after = await startServer({ env, port: Number(new URL(before.url).port) });
    onTestFinished(() => after.stop());
    await page.getByText('You missed').waitFor();

    expect(await deed.isChecked()).toBe(true);
    await button(page, 'Send offer').click();
    await expect.poll(async () => (await first.state()).wait.to).toBe('offer');
  });

  test('a seat moves to another device, and the host replaces a lost link', async () => {
    const [host, guest] = await startGame(server);
    const old = await browser.open(linkOf(guest), STALE);
    await openRoomDialog(old);
    await old.getByText('Your seat', { exact: true }).click();
    expect(await old.getByLabel('Your seat’s link').inputValue()).toBe(linkOf(guest));
    await expectAccessible(old);
    await guest.act('stand-in', { seat: 1 });

    const ada = await browser.open(linkOf(host), STALE);
    await openRoomDialog(ada);
    await button(ada, 'New link').click();
    const link = await ada.getByLabel('The new link to Bo’s seat').inputValue();
    await old.getByText('Your link no longer holds a seat').waitFor();
    await old.goto(link);
    await old.waitForURL(linkOf(guest.as()));
    await old.getByText('Your link no longer holds a seat').waitFor({ state: 'detached' });
    await old.reload();
    await button(old, 'Manage deeds').waitFor();
  });

  test("a friend's seat link leaves one's own seat, and a lost one is news only once", async () => {
    const [ada, bo] = await startGame(server);
    const page = await browser.open(linkOf(ada));
    const yours = page.getByRole('listitem').filter({ hasText: 'you' }).locator('bdi');
    await openRoomDialog(page);
    await page.goto(linkOf(bo));
    await yours.getByText('Bo').waitFor();
    await page.reload();
    await openRoomDialog(page);
    expect(await yours.textContent()).toBe('Ada');
    await button(page, 'Play this seat').click();
    await yours.getByText('Bo').waitFor();

    await page.keyboard.press('Escape');
    for (const [seat, person] of [ada, bo].entries()) await person.act('reissue', { seat });
    await button(page, 'Dismiss').click();
    await page.reload();
    await atStep(page, 0);
    expect(await page.getByText('no longer holds a seat').count()).toBe(0);
  });

  test('"Your online games" keeps a game under way behind newer ones, and tells of a rematch', async () => {
    const [[underWay], ended] = [await startGame(server), await startGame(server)];
    await finish(ended);
    const { room: rematch } = await ended[1].act('rematch');
    const lobbies = await Promise.all(Array.from({ length: 6 }, () => openLobby(server)));
    const page = await browser.open(`${server.url}/online`);
    const kept = [underWay, ...lobbies].map(({ room, token }, at) => [room, { version: 1, token, at }]);
    kept.push([
      ended[0].room,
      { version: 1, token: 'replaced', others: [ended[0].token], at: 9, done: true },
    ]);
    await page.evaluate((rooms) => {
      for (const [room, seat] of rooms) localStorage.setItem(`freehold:seat:${room}`, JSON.stringify(seat));
    }, kept);
    await page.reload();
    const listed = (text) => page.getByRole('link', { name: text }).getAttribute('href');
    expect(await listed('Under way')).toBe(`/room/${underWay.room}`);
    expect(await listed('A rematch is waiting')).toBe(`/room/${rematch}`);
    await page.getByRole('link', { name: 'A rematch is waiting' }).click();
    await page
      .getByRole('listitem')
      .filter({ hasText: /Ada\s*you/ })
      .waitFor();
  });

  test('a Hebrew name reverses neither its notice nor the title of its lobby', async () => {
    const host = await openLobby(server, { name: 'דן' });
    await host.invite('שרה!');
    const page = await browser.open(linkOf(host.as()));
    for (const [sentence, name] of [
      [page.getByRole('log').locator('p'), 'שרה!'],
      [page.locator('h1'), 'דן'],
    ]) {
      await sentence.waitFor();
      const [whole, own] = [await sentence.boundingBox(), await sentence.locator('bdi').boundingBox()];
      expect([await sentence.locator('bdi').textContent(), own.x]).toEqual([name, whole.x]);
    }
  });

  test('on a small phone six names clear their badges, offers can be muted, and a sheet tells of the move', async () => {
    const people = await startGame(server, { seats: Array(5).fill(null), clock: 120 });
    const [, waiting] = await inTurnOrder(people);
    const page = await browser.open(linkOf(waiting), { ...PHONE, viewport: { width: 360, height: 740 } });
    await page.getByRole('timer').waitFor();
    const tiles = await page.locator('[data-seat]').evaluateAll((all) =>
      all.map((tile) => {
        const [name, badge] = ['bdi', '.badge'].map((part) => tile.querySelector(part));
        const [under, over] = [name, badge].map((part) => part.getBoundingClientRect());
        const isCovered = over.bottom > under.top + under.height / 4;
        return (
          name.scrollWidth <= name.clientWidth && !(badge.textContent.trim() && isCovered) && name.textContent
        );
      }),
    );
    expect(tiles).toEqual(['Ada', 'Bo', 'Cy', 'Di', 'Edward', 'Fatima']);

    await button(page, 'Menu').click();
    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: 'Mute offers' }).check();
    expect(await button(page, /^Pause/).count()).toBe(0);

    await playUntil(people, ({ wait }) => people[wait.seat] === waiting);
    await page.getByRole('dialog').getByText('Your move').waitFor();
    await page
      .getByRole('dialog')
      .getByRole('timer')
      .getByText(/\d+ seconds left/)
      .waitFor();
  });

  test('a link that leads nowhere says so', async () => {
    const page = await browser.open(`${server.url}/room/${'0'.repeat(20)}`, {
      expectedErrors: /status of 404/,
    });
    await page.getByRole('heading', { name: 'There is no such room' }).waitFor();
  });
});
