import type { Command } from 'commander';
import { examples } from './examples.ts';

/** Declares `freehold verify`. */
export function declareVerify(program: Command): void {
  program
    .command('verify')
    .description('check that every step of a record follows from the rules and its luck')
    .argument('<files...>', 'records or position files')
    .addHelpText('after', examples('freehold verify game.jsonl', 'freehold verify games/*.jsonl'))
    .action(async (files: string[]) => (await import('../verify.ts')).verify(files));
}
