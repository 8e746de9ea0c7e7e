import { type Command, CommanderError } from 'commander';
import { asFailure, failureJson, failureText } from './failure-report.ts';

/** Makes a program throw its usage errors instead of printing them. Call it before declaring subcommands. */
export function framed(program: Command): Command {
  return program.exitOverride().configureOutput({ outputError: () => {} });
}

/** Runs the command line, so that every way of ending gives the right exit status and never a stack trace. */
export async function runProgram(program: Command, words: string[]): Promise<void> {
  const flags = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  let stopping = false;

  function stop(thrown: unknown): void {
    if (stopping) return;
    stopping = true;
    if (process.env.FREEHOLD_DEBUG) console.error(thrown);

    const failure = asFailure(thrown);
    process.exitCode = failure.exitStatus;
    const hint = failure.exitStatus === 2 ? helpHint(program, words[0]) : '';
    if (flags.includes('--json')) process.stdout.write(failureJson(failure), () => process.exit());
    else process.stderr.write(failureText(failure) + hint, () => process.exit());
  }

  process.on('uncaughtException', stop);
  for (const stream of [process.stdout, process.stderr]) {
    // A reader that has seen enough, such as `head`, is no failure.
    stream.on('error', (error) => (error.code === 'EPIPE' ? process.exit() : stop(error)));
  }

  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (thrown) {
    const printedHelpOrVersion = thrown instanceof CommanderError && thrown.exitCode === 0;
    if (!printedHelpOrVersion) stop(thrown);
  }
}

function helpHint(program: Command, firstWord: string): string {
  const isSubcommand = program.commands.some((command) => command.name() === firstWord);
  return `See 'freehold ${isSubcommand ? `${firstWord} ` : ''}--help'.\n`;
}
