import type { GameState } from '@freehold/engine';
import { casual } from './baselines/casual.ts';
import { dealer } from './baselines/dealer.ts';
import { thrifty } from './baselines/thrifty.ts';
import type { Bot, Move } from './bot.ts';
import { contextsFor, type MoveOptions } from './context.ts';
import { expert } from './expert/expert.ts';
import { master } from './master/master.ts';
import type { BotName } from './names.ts';
import { random } from './random.ts';
import { novice, steady } from './steady/steady.ts';

/** Every built-in computer player, by name. */
export const BOTS = {
  novice,
  steady,
  expert,
  master,
  random,
  thrifty,
  casual,
  dealer,
} as const satisfies Record<BotName, Bot>;

/** A computer player's move for the awaited seat. The same state and options always give the same move. */
export function chooseMove(name: BotName, state: GameState, options: MoveOptions): Move {
  return BOTS[name](state, contextsFor(options)(state));
}
