// Tunes `expert`, starting from its present numbers, and writes them back: npm run tune -- STAGE [GAMES] [FIRST_SEED]
// The `fit-` stages fit the position value to who went on to win in self-play. The `climb-` stages nudge the numbers
// both ways on the same dice, and keep what won. Fit first, then climb, on seeds below 2,000,000,000, where the
// benchmark's begin.
// Not every number is this script's. Self-play overrates lone streets, so `hopes`, `set` and `deeds` for trading games
// stand about 30% below it, and `veto`, `bidShare`, `denial`, `hopefulness` and `wariness` come from trial matches.
import { writeFileSync } from 'node:fs';
import { TUNED } from '../../packages/bots/src/expert/tuned.generated.ts';
import { STAGES } from './stages.ts';

const TARGET = 'packages/bots/src/expert/tuned.generated.ts';

const [name, games = '4000', firstSeed = '1'] = process.argv.slice(2);
if (!Object.hasOwn(STAGES, name) || ![games, firstSeed].every((word) => /^[1-9]\d*$/.test(word))) {
  console.error(`Usage: npm run tune -- ${Object.keys(STAGES).join('|')} [GAMES] [FIRST_SEED]`);
  process.exit(2);
}

const seeds = Array.from({ length: Number(games) }, (_, game) => Number(firstSeed) + game);
const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;
const numbers = JSON.stringify(STAGES[name](TUNED, seeds), rounded, 2).replaceAll('"', '');
writeFileSync(
  TARGET,
  `// Written by \`npm run tune\`.\nimport type { Tuning } from './tuning.ts';\n\n/** The numbers that \`expert\` plays by. */\nexport const TUNED: Tuning = ${numbers};\n`,
);
console.log(`Wrote ${TARGET}.`);
