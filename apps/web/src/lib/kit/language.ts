import { LANGUAGE_COOKIE, languageInCookie } from '@freehold/i18n';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The codes of the languages that the app is built in. */
export const LANGUAGE_CODES = __LANGUAGES__;

/** The language that was chosen in this browser; `null` if it follows the browser's own. */
export function chosenLanguage(): string | null {
  const code = languageInCookie(document.cookie);
  return LANGUAGE_CODES.find((known) => known === code) ?? null;
}

/** Keeps the choice in a cookie, since the server sends the page in its language. Safari ends one within a week, so each visit renews it. */
export function keepLanguage(code = chosenLanguage()): void {
  document.cookie = `${LANGUAGE_COOKIE}=${code ?? ''}; path=/; samesite=lax; max-age=${code ? YEAR_SECONDS : 0}`;
}
