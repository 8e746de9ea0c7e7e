import { Option, type Command } from 'commander';
import type { ChartFlags } from '../chart.ts';
import { examples } from './examples.ts';
import { withRuleFlags } from '../flags/game-flags.ts';

/** Declares `freehold chart`. */
export function declareChart(program: Command): void {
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
}
