/** Whether there is a terminal to fill. Without one, a command works in lines, as with `--plain`. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}
