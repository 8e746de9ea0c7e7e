import type { Command } from 'commander';

/** Declares what `freehold` does with no subcommand. */
export function declareMenu(program: Command): void {
  program.command('menu', { hidden: true }).action(() => program.outputHelp());
}
