/** The names of the built-in computer players, the four levels first. They load none of the players' code. */
export const BOT_NAMES = [
  'novice',
  'steady',
  'expert',
  'master',
  'random',
  'thrifty',
  'casual',
  'dealer',
] as const;

/** The name of a built-in computer player. */
export type BotName = (typeof BOT_NAMES)[number];

/** Whether some text names a built-in computer player. */
export function isBotName(name: string): name is BotName {
  return BOT_NAMES.includes(name as BotName);
}
