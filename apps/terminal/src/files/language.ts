import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { bestLanguage, useLanguage } from '@freehold/i18n';
import { installedPath } from './installed-path.ts';
import { readStored, writeStored } from './stored-preferences.ts';

let isNewlyChosen = false;

/** The codes of the languages that are installed. */
export function languageCodes(): string[] {
  return [
    'en',
    ...readdirSync(installedPath('dist', 'languages')).map((name) => name.replace(/\.json$/, '')),
  ];
}

/** The language that the setting names; `null` if it follows the environment. */
export function chosenLanguage(): string | null {
  const { language } = readStored();
  return languageCodes().find((code) => code === language) ?? null;
}

/** The language of the full-screen app: the setting's, or else that of the first of the locale's variables that is set. */
export function usualLanguage(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return chosenLanguage() ?? bestLanguage([LC_ALL || LC_MESSAGES || LANG || ''], languageCodes());
}

/** Puts the program into a language. Modules keep words in constants, so it comes before a command is loaded. */
export function speak(code: string): void {
  if (code === 'en') return;
  useLanguage(JSON.parse(readFileSync(installedPath('dist', 'languages', `${code}.json`), 'utf8')));
}

/** Stores the setting. It takes a new process, which `reopenIfChosen` starts once this one has left the screen. */
export function chooseLanguage(code: string | null): void {
  writeStored({ language: code });
  isNewlyChosen = true;
}

/** Opens the menu again, if a language has just been chosen in it. */
export function reopenIfChosen(): void {
  if (!isNewlyChosen) return;
  const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1]], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
