// Makes the README's pictures of both apps, and the picture that links have in chat apps, from the build.
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AnsiUp } from 'ansi_up';
import { launchBrowser } from './harness/browser.ts';
import { projectPath } from './harness/cli.ts';
import { makeFolder, removeFolder } from './harness/scratch.ts';
import { startServer } from './harness/server.ts';
import { openGame } from './play/visitor.ts';

/** The middle of a game, after a round of rents, with Ada deciding on the street that would complete her group. */
const POSITION = `
seed: 4
players:
  - name: Ada
    cash: 1180
    at: Marvin Gardens
    owns:
      - { square: St. James Place, houses: 3 }
      - { square: Tennessee Avenue, houses: 3 }
      - { square: New York Avenue, houses: 4 }
      - Reading Railroad
      - Short Line
      - Park Place
  - name: Bo
    bot: expert
    cash: 1020
    at: States Avenue
    owns:
      - { square: Oriental Avenue, hotel: true }
      - { square: Vermont Avenue, hotel: true }
      - { square: Connecticut Avenue, hotel: true }
      - Electric Company
      - Pacific Avenue
      - Atlantic Avenue
  - name: Cy
    bot: steady
    cash: 640
    at: Reading Railroad
    owns:
      - { square: Kentucky Avenue, houses: 2 }
      - { square: Indiana Avenue, houses: 2 }
      - { square: Illinois Avenue, houses: 2 }
      - Pennsylvania Railroad
      - { square: Ventnor Avenue, mortgaged: true }
  - name: Di
    bot: novice
    cash: 730
    at: Tennessee Avenue
    owns:
      - { square: St. Charles Place, houses: 1 }
      - { square: States Avenue, houses: 1 }
      - { square: Virginia Avenue, houses: 2 }
      - Baltic Avenue
      - Water Works
turn: Bo
dice: [[2, 4], [1, 3], [3, 4], [6, 4]]
moves: ['Bo: roll', 'Bo: end', 'Cy: roll', 'Cy: mortgage Pennsylvania Railroad', 'Cy: end', 'Di: roll', 'Di: buy', 'Di: end', 'Ada: roll']
`;

/** The terminal app's first frame of the position, as a page. */
async function terminalPage(): Promise<string> {
  const folder = makeFolder();
  writeFileSync(join(folder, 'game.yaml'), POSITION);
  const env = { ...process.env, CI: 'false', LC_ALL: 'C.UTF-8', FORCE_COLOR: '3', FREEHOLD_DATA_DIR: folder };
  const tmux = (...words: string[]): string =>
    execFileSync('tmux', ['-u', '-S', join(folder, 'socket'), '-f', '/dev/null', ...words], {
      env,
      encoding: 'utf8',
    });
  const program = [process.execPath, projectPath('dist', 'freehold.js'), 'play', join(folder, 'game.yaml')];
  tmux('new-session', '-d', '-x', '132', '-y', '38', ...program);
  while (!tmux('capture-pane', '-p').includes('? help')) await sleep(100);
  const frame = new AnsiUp().ansi_to_html(tmux('capture-pane', '-peN'));
  tmux('send-keys', 'q');
  while (spawnSync('tmux', ['-S', join(folder, 'socket'), 'has-session']).status === 0) await sleep(100);
  removeFolder(folder);
  const style = 'width: max-content; padding: 12px; background: #14171b; color: #e6e9ed';
  return `<pre style="${style}; font: 15px/17px 'DejaVu Sans Mono', monospace">${frame}</pre>`;
}

const [server, browser] = [await startServer(), await launchBrowser()];
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  await page.goto(server.url);
  await openGame(page, POSITION);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await page.screenshot({ path: projectPath('docs', 'screenshot.png') });

  const card = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: 'reduce' });
  await card.goto(server.url, { waitUntil: 'networkidle' });
  await card.screenshot({
    path: projectPath('apps', 'web', 'static', 'link-picture.jpg'),
    quality: 80,
    style:
      'header, .ways, section + section { display: none !important } main { padding-top: 90px !important } .words { grid-row: 1 / 3 !important; align-self: center !important }',
  });

  const blank = await browser.newPage();
  await blank.setContent(await terminalPage());
  await blank.locator('pre').screenshot({ path: projectPath('docs', 'terminal.png') });
} finally {
  await browser.close();
  await server.stop();
}
