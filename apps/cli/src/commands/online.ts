import type { Command } from 'commander';
import { withLengthFlag, withRuleFlags } from '../flags/game-flags.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { HostFlags, JoinFlags } from '../join.ts';
import type { ServeFlags } from '../serve/serve.ts';
import { examples } from './examples.ts';

function withGuestFlags(command: Command): Command {
  return command
    .option('--name <name>', 'your name at the table')
    .option('--piece <piece>', 'your piece (default: a free one)')
    .option('--plain', 'read and print lines, for screen readers and pipes');
}

/** Declares the commands of online games. */
export function declareOnline(program: Command): void {
  program
    .command('serve')
    .description('serve the web app and online games')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 1904)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
    .option('--behind-proxy', "take each client's address from X-Forwarded-For")
    .addHelpText(
      'after',
      '\nGames are kept in SQLite in your data folder, or in PostgreSQL if DATABASE_URL is set.',
    )
    .addHelpText('after', examples('freehold serve', 'freehold serve --host 0.0.0.0 --port 8080'))
    .action(async (flags: ServeFlags) => (await import('../serve/serve.ts')).serve(flags));

  withGuestFlags(program.command('join'))
    .description('take a seat in an online game; the same command later goes back to it')
    .argument('<url>', "a room's link, or a seat's")
    .option('--watch', 'take no seat')
    .addHelpText(
      'after',
      examples('freehold join http://192.168.1.20:1904/room/8k2mq0c7xw4hz9ne5tfa --name Bo'),
    )
    .action(async (url: string, flags: JoinFlags) => (await import('../join.ts')).join(url, flags));

  withGuestFlags(withLengthFlag(withRuleFlags(program.command('host'))))
    .description("open a room on a running 'freehold serve', and take its first seat")
    .argument('[server]', "the server's address", 'http://127.0.0.1:1904')
    .addHelpText('after', examples('freehold host --name Ada --board london'))
    .action(async (server: string, flags: HostFlags) => (await import('../join.ts')).host(server, flags));
}
