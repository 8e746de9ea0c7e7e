import type { Command } from 'commander';
import { examples } from './examples.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { ShowFlags } from '../show.ts';

/** Declares `freehold show`. */
export function declareShow(program: Command): void {
  program
    .command('show')
    .description('print a position, or a game after one of its steps')
    .argument('<file>', 'a position file or a record')
    .option('--at <step>', 'the step to show; 0 is the start (default: the last)', wholeNumber())
    .option('--json', 'print one JSON value')
    .addHelpText('after', examples('freehold show game.jsonl --at 120', 'freehold show position.yaml --json'))
    .action(async (file: string, flags: ShowFlags) => (await import('../show.ts')).show(file, flags));
}
