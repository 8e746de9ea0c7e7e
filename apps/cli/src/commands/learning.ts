import type { Command } from 'commander';
import { withRuleFlags } from '../flags/game-flags.ts';
import type { LearnFlags } from '../learn.ts';
import type { PuzzleFlags } from '../puzzle.ts';
import type { RulesFlags } from '../rules.ts';
import { examples } from './examples.ts';

const PLAIN = ['--plain', 'read and print lines, for screen readers and pipes'] as const;

/** Declares the commands for learning the game. */
export function declareLearning(program: Command): void {
  withRuleFlags(program.command('rules'))
    .description('print how to play, for any rules and board')
    .argument('[topic...]', 'one part of it, such as auctions, building or jail')
    .option('--game <file>', 'tell the board and the rules of this position file or record')
    .addHelpText('after', examples('freehold rules', 'freehold rules jail --board london --set jailFine=100'))
    .action(async (topic: string[], flags: RulesFlags) =>
      (await import('../rules.ts')).rules(topic.join(' '), flags),
    );

  program
    .command('learn')
    .description('play a lesson; with none, choose among the lessons and puzzles')
    .argument('[lesson]', "a lesson's number or name, or a position file with a lesson")
    .option(...PLAIN)
    .addHelpText('after', examples('freehold learn', 'freehold learn 1', 'freehold learn my-lesson.yaml'))
    .action(async (lesson: string | undefined, flags: LearnFlags) =>
      (await import('../learn.ts')).learn(lesson, flags),
    );

  program
    .command('puzzle')
    .description('play a computer-generated puzzle, or one of your own mistakes')
    .argument(
      '[id]',
      "a puzzle's id, or daily, next or mistakes (default: the daily one, and after it the next)",
    )
    .option('--theme <name>', 'only puzzles of one theme: offer, bid, build, raise, trade or jail')
    .option('--list', 'list the puzzles, and play none')
    .option('--json', 'with --list, print them as one JSON value, with their answers')
    .option(...PLAIN)
    .addHelpText(
      'after',
      examples('freehold puzzle', 'freehold puzzle --theme trade', 'freehold puzzle --list --json'),
    )
    .action(async (id: string | undefined, flags: PuzzleFlags) =>
      (await import('../puzzle.ts')).puzzle(id, flags),
    );

  program
    .command('progress')
    .description('print your results, accuracy and puzzle rating, and what to try next')
    .addHelpText('after', examples('freehold progress'))
    .action(async () => (await import('../learn.ts')).progress());
}
