import type { Command } from 'commander';
import { examples } from './examples.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { ReplayFlags } from '../replay.ts';

/** Declares `freehold replay`. */
export function declareReplay(program: Command): void {
  program
    .command('replay')
    .description('step through a game, search it, and play on from any step')
    .argument('<file>', 'a record, or a position file with moves')
    .option('--at <step>', 'the step to open at (default: 0, the start)', wholeNumber())
    .option('--plain', 'read and print lines; with no input, print the game from that step on')
    .addHelpText(
      'after',
      examples('freehold replay game.jsonl --at 120', 'freehold replay game.jsonl | less'),
    )
    .action(async (file: string, flags: ReplayFlags) => (await import('../replay.ts')).replay(file, flags));
}
