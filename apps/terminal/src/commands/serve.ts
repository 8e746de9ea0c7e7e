import type { Command } from 'commander';

/** Declares `freehold serve`. */
export function declareServe(program: Command): void {
  program
    .command('serve')
    .description('serve the web app and online games')
    .action(async () => {
      const { serve } = await import('../serve/serve.ts');
      await serve();
    });
}
