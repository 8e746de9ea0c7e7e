import { BOARDS } from '@freehold/engine';
import { MAX_MINUTES } from '@freehold/protocol';
import type { Command } from 'commander';
import { wholeNumber } from './whole-number.ts';

/** The values of `--rules`, `--board` and `--set`, as typed. */
export interface RuleFlags {
  readonly rules?: string;
  readonly board?: string;
  readonly set?: readonly string[];
}

/** The values of `--seed` and `--players`. */
export interface SeatFlags {
  readonly seed?: number;
  readonly players?: string;
}

/** Adds the flags that choose the rules, which `play`, `simulate` and `odds` share. */
export function withRuleFlags(command: Command): Command {
  return command
    .option('--rules <name>', 'the rule set: classic, simple or movement')
    .option('--board <name-or-file>', `a board file, a CSV sheet, or ${Object.keys(BOARDS).join(', ')}`)
    .option('--set <option=value>', 'change an option (repeatable)', (setting, earlier: string[] = []) => [
      ...earlier,
      setting,
    ]);
}

/** Adds the flag that gives a game a length, which `play` and `host` share. */
export function withLengthFlag(command: Command): Command {
  return command.option(
    '--minutes <number>',
    'play this long, then finish the round; 0 lifts the limit',
    wholeNumber(0, MAX_MINUTES),
  );
}

/** Adds the flags that choose the players and their luck, which `play` and `simulate` share. */
export function withSeatFlags(command: Command): Command {
  return command
    .option('--players <list>', 'who plays, such as Ada,Bo,bot:master,bot:steady')
    .option('--seed <number>', 'the same seed gives the same dice and cards', wholeNumber());
}
