import { t } from '@freehold/i18n';

const BOT_NAMES: Readonly<Record<string, string>> = {
  novice: t`novice`,
  steady: t`steady`,
  expert: t`expert`,
  master: t`master`,
};

/** What a computer player is called within a sentence. Those not meant for people go by their ids. */
export function describeBot(bot: string): string {
  return Object.hasOwn(BOT_NAMES, bot) ? BOT_NAMES[bot] : bot;
}
