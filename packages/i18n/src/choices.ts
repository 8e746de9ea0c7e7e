// Which language a player gets.
import { t } from './catalogue.ts';

/** The cookie that holds a browser's setting. */
export const LANGUAGE_COOKIE = 'freehold-language';

/** What the setting of the language is called. */
export function languageLabel(): string {
  return t`Language`;
}

/** The choices of that setting. The first, with no code, follows the device. */
export function languageChoices(codes: readonly string[]): { code: string | null; label: string }[] {
  const named = codes.map((code) => ({ code, label: ownNameOf(code) }));
  return [
    { code: null, label: t`Automatic` },
    ...named.sort((one, other) => one.label.localeCompare(other.label)),
  ];
}

/**
 * The first of the wanted locales that can be served, by its whole tag or else by its language alone; failing that, `en`.
 * The static site's page holds a copy of this function and of the next, so they use nothing of ours.
 */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted) {
    const [language, region] = tag
      .trim()
      .toLowerCase()
      .split(/[-_.@:;]/);
    const kin = offered.filter((code) => code.toLowerCase().split('-')[0] === language);
    if (kin.length > 0) return kin.find((code) => code.toLowerCase() === `${language}-${region}`) ?? kin[0];
  }
  return 'en';
}

/** The code in the `LANGUAGE_COOKIE`, among a page's cookies. */
export function languageInCookie(cookies: string): string | undefined {
  return /(?:^|; ?)freehold-language=([\w-]+)/.exec(cookies)?.[1];
}

/** What a language calls itself: "Deutsch" for `de`. */
export function ownNameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
