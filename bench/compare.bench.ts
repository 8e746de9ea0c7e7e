// Comparing house rules: how often a rule is found to differ from itself, and how soon and how closely the pot is
// settled, in the terminal and in Chromium.
import { execFileSync } from 'node:child_process';
import { launchBrowser } from '../e2e/harness/browser.ts';
import { startServer } from '../e2e/harness/server.ts';
import { median, timed, type Measure } from '../tooling/bench/measure.ts';
import { falseAlarms } from './compare/false-alarms.ts';

const CALIBRATION = { runs: 1000, games: 200 };
const TIMED_RUNS = 5;

async function calibration(): Promise<Measure[]> {
  const { runs, games } = CALIBRATION;
  const { rounds, others } = await falseAlarms(runs, games);
  // Over so many runs, a true 5% shows as 3.6% to 6.4%, nineteen times in twenty.
  const share = { unit: '% of runs', atMost: 6.4 };
  return [
    {
      name: 'a rule differs from itself in mean rounds',
      figure: (100 * rounds) / runs,
      atLeast: 3.6,
      ...share,
    },
    { name: 'in anything else', figure: (100 * others) / runs, ...share },
  ];
}

function inTerminal(): Measure[] {
  const margins: number[] = [];
  const times = Array.from({ length: TIMED_RUNS }, (_, seed) =>
    timed(() => {
      const words = `dist/freehold.js compare --vary freeParkingPot=false,true --json --seed ${seed + 1}`;
      const { differences } = JSON.parse(
        execFileSync(process.execPath, words.split(' '), { encoding: 'utf8' }),
      );
      margins.push(differences[0].rounds.interval[1] - differences[0].rounds.mean);
    }),
  );
  return [
    { name: 'the pot, either way, at the widest', figure: Math.max(...margins), unit: 'rounds', atMost: 1 },
    { name: 'the pot in the terminal', figure: median(times) / 1000, unit: 's', atMost: 10 },
  ];
}

async function inBrowser(): Promise<Measure> {
  const [server, browser] = [await startServer(), await launchBrowser()];
  try {
    const times: number[] = [];
    while (times.length < TIMED_RUNS) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(`${server.url}/compare`, { waitUntil: 'networkidle' });
      const began = performance.now();
      await page.getByRole('link', { name: 'Does the pot' }).click();
      await page.locator('[data-comparison="done"]').waitFor();
      times.push(performance.now() - began);
      await page.close();
    }
    return { name: 'the pot in the browser', figure: median(times) / 1000, unit: 's', atMost: 10 };
  } finally {
    await browser.close();
    await server.stop();
  }
}

export default async function measure(): Promise<Measure[]> {
  return [...inTerminal(), await inBrowser(), ...(await calibration())];
}
