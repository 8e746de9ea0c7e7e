import { bestLanguage } from '@freehold/i18n';
import { isPlain } from '@freehold/terminal';
import { languageCodes, reopenIfChosen, speak, usualLanguage } from '@freehold/terminal/language';
import { InvalidArgumentError, type Command } from 'commander';

/** Their output is for scripts and operators, and a server answers everyone in English, which each client translates. */
const ALWAYS_ENGLISH = ['simulate', 'compare', 'odds', 'convert', 'serve', 'admin'];

/** Gives a program `--lang`, and puts each of its commands into its language before that is loaded. */
export function withLanguage(program: Command): Command {
  return program
    .option(
      '--lang <code>',
      'the language, such as de (default: English, or yours on the full screen)',
      readCode,
    )
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', (_, command) => speak(languageOf(command, program.opts().lang)))
    .hook('postAction', reopenIfChosen);
}

/** The words of a command line, less `--lang` and its code. */
export function withoutLanguage(words: readonly string[]): string[] {
  return words.filter((word, place) => !/^--lang(=|$)/.test(word) && words[place - 1] !== '--lang');
}

function readCode(typed: string): string {
  const codes = languageCodes();
  const code = bestLanguage([typed], codes);
  if (code === 'en' && !/^en\b|^en_/i.test(typed.trim()))
    throw new InvalidArgumentError(`Use ${codes.join(', ')}.`);
  return code;
}

function languageOf(command: Command, asked: string | undefined): string {
  const flags = command.opts();
  const names = [command.name(), command.parent?.name() ?? ''];
  const isData = flags.json || (flags.format ?? 'text') !== 'text';
  if (isData || names.some((name) => ALWAYS_ENGLISH.includes(name))) return 'en';
  const hasScreen = command.options.some(({ long }) => long === '--plain') && !flags.list && !flags.player;
  return asked ?? (hasScreen && !isPlain(flags) ? usualLanguage() : 'en');
}
