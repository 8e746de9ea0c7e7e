import type { Command } from 'commander';
import type { ConvertFlags } from '../convert.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { ReplayFlags } from '../replay.ts';
import type { ShowFlags } from '../show.ts';
import { examples } from './examples.ts';

/** Declares the commands that read a game from a file. */
export function declareFiles(program: Command): void {
  program
    .command('show')
    .description('print a position, or a game after one of its steps')
    .argument('<file>', 'a position file or a record')
    .option('--at <step>', 'the step to show; 0 is the start (default: the last)', wholeNumber())
    .option('--json', 'print one JSON value')
    .addHelpText('after', examples('freehold show game.jsonl --at 120', 'freehold show position.yaml --json'))
    .action(async (file: string, flags: ShowFlags) => (await import('../show.ts')).show(file, flags));

  program
    .command('convert')
    .description('write a position file as a record or the reverse, or a spreadsheet as a board file')
    .argument('<file>', 'a position file, a record or a board')
    .argument('<out>', 'the file to write: .jsonl for a record, .yaml or .json for a position or a board')
    .option('--force', 'replace <out> if it exists')
    .addHelpText(
      'after',
      examples(
        'freehold convert game.jsonl game.yaml',
        'freehold convert position.yaml game.jsonl',
        'freehold convert town.csv town.board.yaml',
      ),
    )
    .action(async (file: string, out: string, flags: ConvertFlags) =>
      (await import('../convert.ts')).convert(file, out, flags),
    );

  program
    .command('verify')
    .description('check that every step of a record follows from the rules and its luck')
    .argument('<files...>', 'records or position files')
    .addHelpText('after', examples('freehold verify game.jsonl', 'freehold verify games/*.jsonl'))
    .action(async (files: string[]) => (await import('../verify.ts')).verify(files));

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
