import { BOT_LEVELS } from '@freehold/bots';

/** Who can play a seat: a person, or a computer player of one of the levels. */
export const PLAYED_BY: readonly (string | null)[] = [null, ...BOT_LEVELS.map(({ name }) => name)];

/** What to expect of whoever plays a seat. */
export function helpOnPlayer(bot: string | null): string {
  const level = BOT_LEVELS.find(({ name }) => name === bot);
  return bot === null ? 'A person at this keyboard.' : `The computer. ${level?.description ?? ''}`;
}
