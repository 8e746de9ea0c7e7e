import { openApp } from '@freehold/terminal';
import type { Command } from 'commander';
import { withLengthFlag, withRuleFlags, withSeatFlags } from '../flags/game-flags.ts';
import type { PlayFlags } from '../play.ts';
import { examples } from './examples.ts';

/** Declares `freehold play`, and what `freehold` does with no subcommand. */
export function declarePlaying(program: Command): void {
  program
    .command('menu', { hidden: true })
    .description('open the menu, as freehold does with no command')
    .option('--plain', 'read and print lines, for screen readers and pipes')
    .action((flags: { plain?: boolean }) => openApp({ screen: 'home' }, flags));

  withLengthFlag(withSeatFlags(withRuleFlags(program.command('play'))))
    .description('play in the terminal; every step is saved')
    .argument('[file]', 'a position file to start from, or a record to resume')
    .option('--record <file>', 'save the game in this new file (default: the data folder)')
    .option('--continue', 'resume the latest unfinished game')
    .option('--plain', 'read and print lines, for screen readers and pipes')
    .addHelpText(
      'after',
      examples(
        'freehold play',
        'freehold play --players Ada,Bo,bot:master --board london --record friday.jsonl',
        'freehold play friday.jsonl --plain',
      ),
    )
    .action(async (file: string | undefined, flags: PlayFlags) =>
      (await import('../play.ts')).play(file, flags),
    );
}
