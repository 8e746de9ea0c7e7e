// freehold/bots: the built-in computer players, and what it takes to write and try one's own.

export { BOTS, chooseMove } from '@freehold/bots';
export type { Bot, BotContext, BotName, Move, MoveOptions, Reason } from '@freehold/bots';
export { playGame, type PlayGameOptions } from '../play-game.ts';
