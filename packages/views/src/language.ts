import { ownNameOf, t } from '@freehold/i18n';

/** What the setting of the language is called. */
export const LANGUAGE_LABEL = t`Language`;

/** The choices of that setting. The first, with no code, follows the device. */
export function languageChoices(codes: readonly string[]): { code: string | null; label: string }[] {
  const named = codes.map((code) => ({ code, label: ownNameOf(code) }));
  return [
    { code: null, label: t`Automatic` },
    ...named.sort((one, other) => one.label.localeCompare(other.label)),
  ];
}
