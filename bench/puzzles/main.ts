// Mines puzzles from computer players' games. It notes its finds in a file, and goes on where that leaves off.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Claim, Nugget } from './mine.ts';
import { ship } from './ship.ts';
import { VEINS } from './veins.ts';

interface Find extends Claim {
  readonly nugget: Nugget;
}

const [file = 'puzzles.scratch.jsonl'] = process.argv.slice(2);
/** A vein is given up after this many games. */
const MOST_GAMES = 6000;

const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
const finds = lines.filter((line) => line !== '').map((line): Find => JSON.parse(line));
const threads = availableParallelism();
const pool = new Piscina<Claim, Nugget | null>({
  filename: new URL('./mine.ts', import.meta.url).href,
  minThreads: threads,
  maxThreads: threads,
  idleTimeout: Infinity,
});
const began = Date.now();

await Promise.all(
  VEINS.map(async ({ theme, quota }, vein) => {
    const found = (): Find[] => finds.filter((find) => find.vein === vein);
    for (let game = (found().at(-1)?.game ?? -1) + 1; game < MOST_GAMES && found().length < quota; game++) {
      const nugget = await pool.run({ vein, game });
      if (!nugget) continue;
      finds.push({ vein, game, nugget });
      appendFileSync(file, `${JSON.stringify(finds.at(-1))}\n`);
      const minutes = ((Date.now() - began) / 60_000).toFixed(1);
      console.log(`${minutes} min: ${theme} ${found().length} of ${quota}, in game ${game}`);
    }
  }),
);
await pool.destroy();
await ship(finds.map(({ nugget }) => nugget));
console.log(`Wrote ${finds.length} puzzles.`);
