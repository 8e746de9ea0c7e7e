// Makes the README's picture, docs/screenshot.png, from the built app.
import { launchBrowser } from './harness/browser.ts';
import { projectPath } from './harness/cli.ts';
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

const [server, browser] = [await startServer(), await launchBrowser()];
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  await page.goto(server.url);
  await openGame(page, POSITION);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await page.screenshot({ path: projectPath('docs', 'screenshot.png') });
} finally {
  await browser.close();
  await server.stop();
}
