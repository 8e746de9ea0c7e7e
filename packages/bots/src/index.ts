export type { Bot, BotContext, Move } from './bot.ts';
export { contextsFor, type MoveOptions } from './context.ts';
export { positionValues } from './expert/expert.ts';
export { completesGroup, developedRent, reasonToOwn, reasonToTrade, whoLacksOnly } from './habits/groups.ts';
export { judge } from './judge/judge.ts';
export { playOut } from './play-out.ts';
export type { Reason } from './reason.ts';
export * from './registry.ts';
export { novice, steady } from './steady/steady.ts';
