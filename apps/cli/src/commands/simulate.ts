import type { Command } from 'commander';
import { examples } from './examples.ts';
import { withRuleFlags, withSeatFlags } from '../flags/game-flags.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { SimulateFlags } from '../simulate/simulate.ts';

const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 256;

/** Declares `freehold simulate`. */
export function declareSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('play many games between computer players')
    .argument('[file]', 'a position file or a record to play on from')
    .requiredOption('--games <number>', 'how many games to play', wholeNumber(1, MOST_GAMES));
  withRuleFlags(withSeatFlags(command))
    .option(
      '--threads <number>',
      'how many threads to use (default: every core)',
      wholeNumber(1, MOST_THREADS),
    )
    .option('--records <folder>', "write each game's record there")
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      examples(
        'freehold simulate --games 2000 --players expert,steady,steady,steady',
        'freehold simulate --games 10000 --set freeParkingPot=true',
        'freehold simulate --games 100 --players "exec:python3 player.py,novice"',
      ),
    )
    .action(async (file: string | undefined, flags: SimulateFlags) =>
      (await import('../simulate/simulate.ts')).simulate(file, flags),
    );
}
