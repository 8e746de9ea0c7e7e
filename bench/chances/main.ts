// Fits the models of winning chances to games between `expert` players, and writes them into packages/analysis.
// The arguments, both optional, are one rule set and a number of games.
import { writeFileSync } from 'node:fs';
import { PRESETS } from '@freehold/engine';
import type { Format } from '../tuning/games.ts';
import { sampleGame } from './samples.ts';
import { train } from './train.ts';

const GAMES = { classic: 15_000, simple: 4000 };
/** The benchmark's games have seeds below this. */
const FIRST_SEED = 1_000_000;
/** A game that lasts this many rounds goes to the richest player. */
const STALEMATE = 300;
const PLAYERS = [4, 2, 4, 6, 4, 3, 4, 2, 5, 4, 2, 6, 8];

/** Most games have the usual options. The rest have those that change what it takes to win. */
function optionsOf(game: number, rules: Format['rules']): Format['options'] {
  const kind = game % 20;
  if (kind < 3) return { maxRounds: 10 + (game % 41) };
  if (kind === 3) return rules === 'classic' ? PRESETS.short : { endAfterBankruptcies: 1 };
  return kind === 4 && rules === 'classic' ? { trading: false, maxRounds: 150 } : {};
}

function fit(rules: keyof typeof GAMES, count: number): void {
  const games = Array.from({ length: count }, (_, game) => {
    if (game % 500 === 0) console.log(`${rules}: game ${game} of ${count}`);
    const format = {
      rules,
      players: PLAYERS[game % PLAYERS.length],
      options: { maxRounds: STALEMATE, ...optionsOf(game, rules) },
    };
    return sampleGame(format, FIRST_SEED + game);
  });
  const weights = train(games, (loss) => console.log(`${rules}: cross-entropy ${loss.toFixed(4)}`));
  const lines = [
    `// Written by \`npm run fit -- ${rules} ${count}\`. Do not edit.`,
    '',
    `/** The weights of the network for \`${rules}\`. */`,
    `export const ${rules.toUpperCase()}: readonly number[] = [${weights.map((weight) => Number(weight.toFixed(4))).join(', ')}];`,
  ];
  writeFileSync(`packages/analysis/src/chances/${rules}.generated.ts`, `${lines.join('\n')}\n`);
}

const [only, count] = process.argv.slice(2);
if ((only && !Object.hasOwn(GAMES, only)) || !/^[1-9]\d*$/.test(count ?? '1')) {
  console.error(`Usage: npm run fit -- [${Object.keys(GAMES).join('|')}] [GAMES]`);
  process.exit(2);
}
for (const rules of ['classic', 'simple'] as const)
  if ((only ?? rules) === rules) fit(rules, Number(count ?? GAMES[rules]));
