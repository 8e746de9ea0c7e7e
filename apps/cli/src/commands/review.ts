import type { Command } from 'commander';
import { examples } from './examples.ts';
import type { ReviewFlags } from '../review.ts';

/** Declares `freehold review`. */
export function declareReview(program: Command): void {
  program
    .command('review')
    .description('print winning chances through a game, its turning points and its mistakes')
    .argument('<file>', 'a record, or a position file with moves')
    .option('--json', 'print one JSON value')
    .addHelpText('after', examples('freehold review game.jsonl', 'freehold review game.jsonl --json'))
    .action(async (file: string, flags: ReviewFlags) => (await import('../review.ts')).review(file, flags));
}
