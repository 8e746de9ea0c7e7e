import { sentences, t, textOf } from '@freehold/i18n';
import { describeBot, LEVEL_CAPTIONS, LEVELS } from '@freehold/narration';
import type { Speed } from '@freehold/protocol';

/** Who can play a seat: a person, or a computer player of one of the levels. */
export const PLAYED_BY: readonly (string | null)[] = [null, ...LEVELS];

/** What to expect of whoever plays a seat. */
export function helpOnPlayer(bot: string | null): string {
  const level = LEVELS.find((name) => name === bot);
  return bot === null
    ? t`A person at this keyboard.`
    : textOf(sentences(t`The computer.`, level && LEVEL_CAPTIONS[level].help));
}

/** Who plays a seat: "a person", or a computer player such as "steady". */
export function describePlayedBy(bot: string | null): string {
  return bot === null ? t`a person` : describeBot(bot);
}

/** The state of a setting that is on or off. */
export function describeSwitch(isOn: boolean): string {
  return isOn ? t`on` : t`off`;
}

/** What each pace is called within a sentence. */
export const SPEED_NAMES: Readonly<Record<Speed, string>> = {
  slow: t`slow`,
  normal: t`normal`,
  fast: t`fast`,
  instant: t`instant`,
};
