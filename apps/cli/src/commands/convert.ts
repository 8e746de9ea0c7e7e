import type { Command } from 'commander';
import type { ConvertFlags } from '../convert.ts';
import { examples } from './examples.ts';

/** Declares `freehold convert`. */
export function declareConvert(program: Command): void {
  program
    .command('convert')
    .description('write a position file as a record, or a record as a position file')
    .argument('<file>', 'a position file or a record')
    .argument('<out>', 'the file to write: .jsonl for a record, .yaml or .json for a position file')
    .option('--force', 'replace <out> if it exists')
    .addHelpText(
      'after',
      examples('freehold convert game.jsonl game.yaml', 'freehold convert position.yaml game.jsonl'),
    )
    .action(async (file: string, out: string, flags: ConvertFlags) =>
      (await import('../convert.ts')).convert(file, out, flags),
    );
}
