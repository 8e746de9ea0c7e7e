import type { Command } from 'commander';
import { examples } from './examples.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { ServeFlags } from '../serve/serve.ts';

/** Declares `freehold serve`. */
export function declareServe(program: Command): void {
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
}
