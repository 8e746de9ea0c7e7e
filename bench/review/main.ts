// Picks trades, and plays whole games on from each to learn what it cost. It goes on where the file leaves off.
// The file that is committed only measures the review: for trials, name another file and other seeds.
import { appendFileSync, existsSync } from 'node:fs';
import { KINDS, pickTrade } from './pick.ts';
import { playTrade, readTrades, REFERENCE } from './reference.ts';

const [file = REFERENCE, ...figures] = process.argv.slice(2);
if (figures.length > 3 || !figures.every((figure) => /^[1-9]\d*$/.test(figure))) {
  console.error('Usage: npm run reference -- [FILE] [TRADES] [GAMES] [FIRST_SEED]');
  process.exit(2);
}
const [count = 60, games = 2000, firstSeed = 2_110_000_000] = figures.map(Number);

const done = existsSync(file) ? readTrades(file) : [];
for (let seed = (done.at(-1)?.seed ?? firstSeed - 1) + 1; done.length < count; seed++) {
  const picked = pickTrade(seed, KINDS[done.length % KINDS.length]);
  if (!picked) continue;
  const played = playTrade(picked, games);
  done.push(played);
  appendFileSync(file, `${JSON.stringify(played)}\n`);
  const shifts = played.sides.map(({ accepted, rejected }) => (100 * (accepted - rejected)).toFixed(1));
  console.log(`${done.length} of ${count}, ${played.kind}: ${shifts.join(' and ')} points`);
}
