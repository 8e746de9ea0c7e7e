import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ChartFlags } from '../chart.ts';
import type { CompareFlags } from '../compare/compare.ts';
import { withRuleFlags, withSeatFlags } from '../flags/game-flags.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { OddsFlags } from '../odds/odds.ts';
import type { ReviewFlags } from '../review.ts';
import type { SimulateFlags } from '../simulate/simulate.ts';
import { examples } from './examples.ts';

const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 256;

/** Declares the commands that study the rules, or many games or a whole one. */
export function declareAnalysis(program: Command): void {
  const chart = program
    .command('chart')
    .description('print the turn statechart; given rules, only what they can reach')
    .addOption(
      new Option('--format <name>', 'how to print it')
        .choices(['text', 'mermaid', 'svg', 'json', 'xstate'])
        .default('text'),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .option('--folded', 'with --format svg: the overview, with its groups folded');
  withRuleFlags(chart)
    .addHelpText(
      'after',
      examples('freehold chart --rules simple', 'freehold chart --format svg --folded > turn.svg'),
    )
    .action(async (flags: ChartFlags) => (await import('../chart.ts')).printChart(flags));

  const command = program
    .command('simulate')
    .description('play many games between computer players')
    .argument('[file]', 'a position file or a record to play on from')
    .requiredOption('--games <number>', 'how many games to play', wholeNumber(1, MOST_GAMES));
  withRunFlags(command)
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

  const comparing = program
    .command('compare')
    .description('find what a house rule does, by playing each value on the same seeds')
    .requiredOption('--vary <option=a,b,…>', 'an option, or preset, board, rules, seats or seed', onlyOnce)
    .option('--games <number>', 'how many games of each value (default: 8,000)', wholeNumber(1, MOST_GAMES))
    .option(
      '--expert-games <number>',
      'how many more for one expert among steady players (default: one for every 80)',
      wholeNumber(0, MOST_GAMES),
    );
  withRunFlags(comparing)
    .option('--svg <file>', 'draw the lengths of the games there')
    .addHelpText(
      'after',
      examples(
        'freehold compare --vary freeParkingPot=false,true',
        'freehold compare --vary preset=none,short,speed --svg lengths.svg',
        'freehold compare --vary seats=2,4,6 --games 2000 --csv games.csv',
      ),
    )
    .action(async (flags: CompareFlags) => (await import('../compare/compare.ts')).compare(flags));

  withRuleFlags(program.command('odds'))
    .description('print long-run landing odds and returns on investment')
    .addOption(
      new Option('--jail <stay>', 'pay the fine at once, or roll for as long as allowed')
        .choices(['short', 'long'])
        .default('short'),
    )
    .addOption(
      new Option('--per <unit>', 'count where each roll ends, or each turn')
        .choices(['roll', 'turn'])
        .default('roll'),
    )
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      examples(
        'freehold odds',
        'freehold odds --jail long --board london',
        'freehold odds --set dice=3 --json',
      ),
    )
    .action(async (flags: OddsFlags) => (await import('../odds/odds.ts')).odds(flags));

  program
    .command('review')
    .description('print winning chances through a game, its turning points and its mistakes')
    .argument('<file>', 'a record, or a position file with moves')
    .option('--json', 'print one JSON value')
    .addHelpText('after', examples('freehold review game.jsonl', 'freehold review game.jsonl --json'))
    .action(async (file: string, flags: ReviewFlags) => (await import('../review.ts')).review(file, flags));
}

/** Adds the flags that `simulate` and `compare` share. */
function withRunFlags(command: Command): Command {
  return withRuleFlags(withSeatFlags(command))
    .option(
      '--threads <number>',
      'how many threads to use (default: every core)',
      wholeNumber(1, MOST_THREADS),
    )
    .option('--records <folder>', "write each game's record there")
    .option('--csv <file>', 'write a row for each game there')
    .option('--json', 'print one JSON value');
}

function onlyOnce(text: string, earlier?: string): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError('Only one thing can vary at a time. Fix the others with --set.');
}
