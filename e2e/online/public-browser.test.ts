import { expect, test } from 'vitest';
import {
  describeWith,
  expectAccessible,
  HOME_NETWORK_HOST,
  PHONE,
  useBrowser,
  useServer,
} from '../harness/index.ts';
import { button } from '../play/visitor.ts';
import { Caller } from './caller.ts';
import { openLobby } from './party.ts';
import { newProfile, seekMatch } from './strangers.ts';

const roomOf = (page) => /room\/(\w+)/.exec(page.url())[1];

describeWith('chromium')('a public server in a browser', () => {
  const server = useServer();
  const browser = useBrowser();

  test('a visitor makes a profile, wins a quick match, and moves the profile to a phone', async () => {
    const ada = await browser.open(`${server.url}/online/profile`);
    await ada.getByLabel('Your name').fill('Ada');
    await button(ada, 'Make the profile').dblclick();
    await ada.getByText('No games yet.').waitFor();
    await ada.getByRole('link', { name: 'Online' }).click();
    await ada.getByText('You play as your profile.').waitFor();
    await ada.getByRole('radio', { name: '2' }).check();
    await button(ada, 'Quick match').click();
    await ada.getByText('Looking for 1 more player…').waitFor();
    const bo = await seekMatch(server, await newProfile(server, 'Bo'), 2);
    await ada.locator('main[data-step]').waitFor();
    await bo.send('resign');
    await ada.getByRole('dialog').getByText('Your rating is now 1658 (+158).').waitFor();

    await ada.goto(`${server.url}/online/profile`);
    await ada.getByText('+158').waitFor();
    await expectAccessible(ada);
    await button(ada, 'Move to another device').click();
    const link = await ada.getByLabel('The link that moves your profile').inputValue();
    const phone = await browser.open(`${server.url}/online/profile`, PHONE);
    await phone.getByLabel('Your name').fill('Spare');
    await button(phone, 'Make the profile').click();
    await phone.getByText('No games yet.').waitFor();
    await phone.goto(link);
    await phone.getByText('This device holds the profile Spare.').waitFor();
    expect(phone.url()).not.toContain('#');
    await button(phone, 'Replace my profile').click();
    await button(phone, 'Rename').waitFor();
    await ada.reload();
    await button(ada, 'Report the name').waitFor();
  });

  test('a visitor sees a room appear, sits down, mutes and reports, and stays out once removed', async () => {
    const bo = await browser.open(`${server.url}/online`, PHONE);
    await bo.getByText('Nobody is waiting').waitFor();
    const ada = await openLobby(server, { name: '<i>Ada</i>', listed: true });
    const row = bo.getByRole('link', { name: /<i>Ada<\/i>.*1 seat open/ });
    await row.waitFor();
    await expectAccessible(bo);
    await row.click();
    await bo.getByText('The chat is for the players alone.').waitFor();
    await bo.getByLabel('Your name').fill('Bo');
    await button(bo, 'Take a seat').click();
    await ada.act('say', { text: 'something rude' });
    await button(bo.getByRole('log'), /^Report or mute/).click();
    await button(bo, 'Report this line').click();
    await bo.getByText('Reported to whoever runs this server.').waitFor();
    await button(bo, 'Mute for me').click();
    await bo.reload();
    await bo.getByText('took a seat').waitFor();
    expect(await bo.getByText('something rude').count()).toBe(0);
    await ada.act('remove-player', { seat: 1 });
    await bo.getByText('The host has removed you').waitFor();
    await bo.reload();
    await bo.getByText('The host has removed you').waitFor();
  });

  test('one big screen shows a code and then the board, and a phone its own decisions and deeds', async () => {
    const origin = server.url.replace('127.0.0.1', HOME_NETWORK_HOST);
    const screen = await browser.open(`${origin}/online/new?screen`);
    await button(screen, 'Open a room').click();
    await screen.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    await expectAccessible(screen);
    const phone = await browser.open(await screen.getByLabel('The link for every phone').inputValue(), PHONE);
    await phone.getByLabel('Your name').fill('Ada');
    await button(phone, 'Take a seat').click();
    await phone.getByText('Give up seat').waitFor();
    const bo = await new Caller(server.url, roomOf(screen)).invite('Bo');
    await screen.goto(`${origin}/online`);
    await screen.getByRole('link', { name: /One big screen · Not started/ }).click();
    await button(screen, 'Start the game').click();
    await phone.getByRole('region', { name: 'Your deeds' }).waitFor();
    await screen.getByText('Boardwalk').first().waitFor();
    expect(await phone.getByText('Ventnor').count()).toBe(0);
    await expectAccessible(phone);
    await bo.send('resign');
    await button(phone, 'Rematch').click();
    await screen.getByText('Take a seat by phone').waitFor();
    await button(screen, 'Start the game').waitFor();
    expect(roomOf(screen)).not.toBe(bo.room);
  });
});
