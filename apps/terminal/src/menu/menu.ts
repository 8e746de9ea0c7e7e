import { hasTerminal } from '../frame/has-terminal.ts';

/** Runs `freehold` with no subcommand. */
export async function menu({ plain }: { readonly plain?: boolean }): Promise<void> {
  if (plain || !hasTerminal()) return (await import('./menu-in-lines.ts')).menuInLines();
  await (await import('./menu-screen.tsx')).menuOnScreen();
}
