import type { Command } from 'commander';
import { examples } from './examples.ts';
import { withRuleFlags } from '../flags/game-flags.ts';
import type { HostFlags, JoinFlags } from '../join.ts';

function withGuestFlags(command: Command): Command {
  return command
    .option('--name <name>', 'your name at the table')
    .option('--piece <piece>', 'your piece (default: a free one)')
    .option('--plain', 'read and print lines, for screen readers and pipes');
}

/** Declares `freehold join` and `freehold host`. */
export function declareJoin(program: Command): void {
  withGuestFlags(program.command('join'))
    .description('take a seat in an online game; the same command later goes back to it')
    .argument('<url>', "a room's link, or a seat's")
    .option('--watch', 'take no seat')
    .addHelpText(
      'after',
      examples('freehold join http://192.168.1.20:1904/room/8k2mq0c7xw4hz9ne5tfa --name Bo'),
    )
    .action(async (url: string, flags: JoinFlags) => (await import('../join.ts')).join(url, flags));

  withGuestFlags(withRuleFlags(program.command('host')))
    .description("open a room on a running 'freehold serve', and take its first seat")
    .argument('[server]', "the server's address", 'http://127.0.0.1:1904')
    .addHelpText('after', examples('freehold host --name Ada --board london'))
    .action(async (server: string, flags: HostFlags) => (await import('../join.ts')).host(server, flags));
}
