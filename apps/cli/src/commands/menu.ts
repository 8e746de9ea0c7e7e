import { openApp } from '@freehold/terminal';
import type { Command } from 'commander';

/** Declares what `freehold` does with no subcommand. */
export function declareMenu(program: Command): void {
  program
    .command('menu', { hidden: true })
    .description('open the menu, as freehold does with no command')
    .option('--plain', 'read and print lines, for screen readers and pipes')
    .action((flags: { plain?: boolean }) => openApp({ screen: 'home' }, flags));
}
