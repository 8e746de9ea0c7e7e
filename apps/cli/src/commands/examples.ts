/** The closing section of a subcommand's help, for `addHelpText('after', …)`. */
export function examples(...commandLines: string[]): string {
  const heading = commandLines.length === 1 ? 'Example:' : 'Examples:';
  return ['', heading, ...commandLines.map((line) => `  $ ${line}`)].join('\n');
}
