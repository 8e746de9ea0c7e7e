import { Option, type Command } from 'commander';
import { examples } from './examples.ts';
import { withRuleFlags } from '../flags/game-flags.ts';
import type { OddsFlags } from '../odds/odds.ts';

/** Declares `freehold odds`. */
export function declareOdds(program: Command): void {
  withRuleFlags(program.command('odds'))
    .description('print exact long-run landing odds and returns on investment')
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
}
