import { t } from '@freehold/i18n';

const BLANKS: Readonly<Record<string, string>> = {
  AMOUNT: t`AMOUNT`,
  FILE: t`FILE`,
  KIND: t`KIND`,
  LEVEL: t`LEVEL`,
  LINES: t`LINES`,
  MINUTES: t`MINUTES`,
  NUMBER: t`NUMBER`,
  OFFER: t`OFFER`,
  PLAYER: t`PLAYER`,
  ROUNDS: t`ROUNDS`,
  SECONDS: t`SECONDS`,
  SQUARE: t`SQUARE`,
  TOPIC: t`TOPIC`,
  WORDS: t`WORDS`,
};

/** How a command is typed, such as `bid AMOUNT`, with the blanks that a player fills named in their language. */
export function withBlanks(usage: string): string {
  return usage.replace(/\b[A-Z]+\b/g, (blank) => BLANKS[blank] ?? blank);
}
