import type { Command } from 'commander';
import { wholeNumber } from '../flags/whole-number.ts';
import type { AdminFlags, PruneFlags } from '../serve/admin.ts';
import type { ServeFlags } from '../serve/serve.ts';
import { examples } from './examples.ts';

const WHERE = '\nGames are kept in SQLite in your data folder, or in PostgreSQL if DATABASE_URL is set.';

const admin = (): Promise<typeof import('../serve/admin.ts')> => import('../serve/admin.ts');

/** Declares the commands of whoever runs a server. */
export function declareHosting(program: Command): void {
  program
    .command('serve')
    .description('serve the web app and online games')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 1904)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
    .option('--behind-proxy', "take each client's address from X-Forwarded-For")
    .option('--no-lobby', 'have no listed rooms, quick matches or table of ratings')
    .option('--no-chat', 'let nobody chat')
    .option(
      '--metrics-port <number>',
      'serve Prometheus metrics on this port of 127.0.0.1',
      wholeNumber(0, 65_535),
    )
    .addHelpText('after', WHERE)
    .addHelpText('after', examples('freehold serve', 'freehold serve --host 0.0.0.0 --port 8080'))
    .action(async (flags: ServeFlags) => (await import('../serve/serve.ts')).serve(flags));

  declareAdmin(
    program
      .command('admin')
      .description("look after a server's rooms, reports and database, while it runs")
      .addHelpText('after', WHERE)
      .addHelpText(
        'after',
        examples('freehold admin rooms', 'freehold admin prune --older-than 90 --dry-run'),
      ),
  );
}

function declareAdmin(command: Command): void {
  command
    .command('rooms')
    .description('list the rooms that were used last')
    .option('--limit <number>', 'how many', wholeNumber(1, 10_000), 30)
    .option('--json', 'print them as JSON')
    .action(async (flags: AdminFlags & { limit: number }) => (await admin()).rooms(flags));
  command
    .command('close')
    .description('turn everyone out of a room, for good')
    .argument('<room>', 'its link, its id, or the start of that')
    .action(async (room: string) => (await admin()).close(room));
  command
    .command('reports')
    .description('list the names and lines that have been reported')
    .option('--json', 'print them as JSON')
    .action(async (flags: AdminFlags) => (await admin()).reports(flags));
  command
    .command('dismiss')
    .description('take a report off the list')
    .argument('<report>', 'its id')
    .action(async (report: string) => (await admin()).dismiss(report));
  for (const [name, description] of [
    ['bar', "refuse a profile's key, and hide its page"],
    ['unbar', 'take a barred profile back'],
  ]) {
    command
      .command(name)
      .description(description)
      .argument('<profile>', 'its link or its id')
      .action(async (profile: string) => (await admin()).bar(profile, name === 'bar'));
  }
  command
    .command('backup')
    .description("write a consistent copy of the database: a SQLite file, or pg_dump's SQL")
    .argument('<file>', 'a file that does not exist yet')
    .action(async (file: string) => (await admin()).backup(file));
  command
    .command('prune')
    .description('delete old rooms, except for rated games')
    .requiredOption(
      '--older-than <days>',
      'how long nothing must have happened in them',
      wholeNumber(1, 100_000),
    )
    .option('--dry-run', 'only count them')
    .action(async (flags: PruneFlags) => (await admin()).prune(flags));
  command
    .command('rebuild-ratings')
    .description("work every rating out again from the games' streams")
    .action(async () => (await admin()).rebuild());
}
