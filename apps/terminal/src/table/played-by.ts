import { sentences, t, textOf } from '@freehold/i18n';
import { LEVEL_CAPTIONS, LEVELS } from '@freehold/narration';

/** Who can play a seat: a person, or a computer player of one of the levels. */
export const PLAYED_BY: readonly (string | null)[] = [null, ...LEVELS];

/** What to expect of whoever plays a seat. */
export function helpOnPlayer(bot: string | null): string {
  const level = LEVELS.find((name) => name === bot);
  return bot === null
    ? t`A person at this keyboard.`
    : textOf(sentences(t`The computer.`, level && LEVEL_CAPTIONS[level].help));
}
