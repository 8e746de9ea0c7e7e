import { asFailure, Failure, failureJson, failureText } from '@freehold/terminal/failure';
import { Command, CommanderError } from 'commander';
import { usage } from './flags/usage.ts';

/** A program that throws its usage errors instead of printing them, as the subcommands declared on it will. */
export function newProgram(name: string): Command {
  return new Command(name).exitOverride().configureOutput({ outputError: () => {} });
}

/** Runs the command line, so that every way of ending gives the right exit status and never a stack trace. */
export async function runCommand(program: Command, words: string[]): Promise<void> {
  const flags = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  let stopping = false;

  function stop(thrown: unknown): void {
    if (stopping) return;
    stopping = true;
    if (process.env.FREEHOLD_DEBUG) console.error(thrown);

    const failure = thrown instanceof CommanderError ? usageOf(thrown) : asFailure(thrown);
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

function usageOf({ code, message }: CommanderError): Failure {
  return usage(code === 'commander.help' ? 'name one of the commands' : message.replace(/^error: /, ''));
}

function helpHint(program: Command, firstWord: string): string {
  const isSubcommand = program.commands.some((command) => command.name() === firstWord);
  return `See 'freehold ${isSubcommand ? `${firstWord} ` : ''}--help'.\n`;
}
