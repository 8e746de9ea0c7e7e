import type { Command } from 'commander';
import { withLengthFlag, withRuleFlags } from '../flags/game-flags.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { HostFlags, JoinFlags, MatchFlags } from '../online/join.ts';
import type { ListFlags } from '../online/lobby.ts';
import type { ProfileFlags } from '../online/profile.ts';
import { examples } from './examples.ts';

type Server = string | undefined;

const SERVER = "the server's address (default: the one whose lobby you last saw, or this machine)";

function withGuestFlags(command: Command): Command {
  return command
    .option('--name <name>', "your name at the table; any but your profile's is a guest")
    .option('--piece <piece>', 'your piece (default: a free one)')
    .option('--player <exec:command>', 'let an outside program play the seat')
    .option('--plain', 'read and print lines, for screen readers and pipes');
}

/** Declares the commands of online games. */
export function declareOnline(program: Command): void {
  withGuestFlags(program.command('join'))
    .description('take a seat in an online game; the same command later goes back to it')
    .argument('<url>', "a room's link, or a seat's")
    .option('--watch', 'take no seat')
    .addHelpText(
      'after',
      examples('freehold join http://192.168.1.20:1904/room/8k2mq0c7xw4hz9ne5tfa --name Bo'),
    )
    .action(async (url: string, flags: JoinFlags) => (await import('../online/join.ts')).join(url, flags));

  withGuestFlags(withLengthFlag(withRuleFlags(program.command('host'))))
    .description("open a room on a running 'freehold serve', and take its first seat")
    .argument('[server]', "the server's address", 'http://127.0.0.1:1904')
    .option('--listed', 'show the room in the lobby, for anyone to watch or join')
    .addHelpText('after', examples('freehold host --name Ada --board london'))
    .action(async (server: string, flags: HostFlags) =>
      (await import('../online/join.ts')).host(server, flags),
    );

  withGuestFlags(program.command('match'))
    .description('play a quick match with whoever else is looking for one')
    .argument('[server]', SERVER)
    .option('--seats <number>', 'how many players it is for (default: 4)', wholeNumber(2, 4))
    .addHelpText('after', examples('freehold match https://games.example.org --seats 3'))
    .action(async (server: Server, flags: MatchFlags) =>
      (await import('../online/join.ts')).match(server, flags),
    );

  program
    .command('lobby')
    .description("see a server's listed rooms, and join or watch one")
    .argument('[server]', SERVER)
    .option('--plain', 'print the rooms and their links')
    .option('--json', 'print them as JSON')
    .addHelpText('after', examples('freehold lobby https://games.example.org'))
    .action(async (server: Server, flags: ListFlags) =>
      (await import('../online/lobby.ts')).lobby(server, flags),
    );

  program
    .command('profile')
    .description('show, make, move or delete your profile on a server')
    .argument('[server]', `${SERVER}; or a profile's link, to see it or to take it over`)
    .option('--name <name>', 'make your profile, or rename it')
    .option('--move', 'print a link that moves it to another device, once')
    .option('--delete', 'delete it')
    .option('--yes', 'do not ask before deleting or replacing it')
    .addHelpText('after', examples('freehold profile https://games.example.org --name Ada'))
    .action(async (where: Server, flags: ProfileFlags) =>
      (await import('../online/profile.ts')).profile(where, flags),
    );

  program
    .command('ratings')
    .description("print a server's table of ratings")
    .argument('[server]', SERVER)
    .option('--json', 'print it as JSON')
    .addHelpText('after', examples('freehold ratings https://games.example.org'))
    .action(async (server: Server, flags: ListFlags) =>
      (await import('../online/lobby.ts')).ratings(server, flags),
    );
}
