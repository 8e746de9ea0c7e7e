import { BOTS, type Bot } from '@freehold/bots';
import {
  lowestBid,
  namesSquare,
  pending,
  rolledBus,
  routesOf,
  seededLuck,
  type Command,
  type GameState,
  type PlainCommand,
} from '@freehold/engine';
import { quietMove, settled, stateAfter } from '../chances/settle.ts';
import type { Decision } from './decisions.ts';

/** Where a choice leads. */
export interface Branch {
  /** A settled position; or the one before the `gamble`. */
  readonly state: GameState;
  /** A command that may draw a card. Each continuation plays it with its own luck, so that no hindsight comes in. */
  readonly gamble?: Command;
}

/** Something else that a player could have done. */
export interface Alternative extends Branch {
  /** None means leaving things as they were. */
  readonly commands: readonly Command[];
}

/** The cards by which a gamble is judged at a glance. */
const GLIMPSES = 8;

/** Where the choice that was made leads. */
export function outcomeOf({ kind, played, before, after }: Decision): Branch {
  if (kind === 'route' || kind === 'card') return { state: before, gamble: played[0] };
  return { state: played[0].type === 'roll' ? after : settled(after) };
}

/** The settled positions that stand for a branch: one, unless it draws a card. */
export function glimpsesOf({ state, gamble }: Branch): GameState[] {
  if (!gamble) return [state];
  const glimpse = (seed: number): GameState => stateAfter(state, [gamble], seededLuck(seed)) as GameState;
  const draws = ({ decks }: GameState): number => decks.chance.draws + decks.chest.draws;
  const count = draws(glimpse(0)) > draws(state) ? GLIMPSES : 1;
  return Array.from({ length: count }, (_, seed) => settled(glimpse(seed)));
}

/** The alternatives to a decision: its plain opposites, and what `expert` and `steady` would have done. */
export function alternativesTo(decision: Decision): Alternative[] {
  const { before, played, kind, seat } = decision;
  const planners = kind === 'trade' || before.wait?.seat !== seat ? [] : [BOTS.expert, BOTS.steady];
  const seen = new Set([keyOf(played)]);
  return [...oppositesOf(decision), ...planners.map((bot) => planOf(before, bot))].flatMap(
    (commands): Alternative[] => {
      const key = keyOf(commands);
      if (seen.has(key)) return [];
      seen.add(key);
      if (commands[0]?.type === 'roll') return [{ commands, state: before }];
      if (kind === 'route' || kind === 'card') return [{ commands, state: before, gamble: commands[0] }];
      const state = stateAfter(before, commands);
      return state ? [{ commands, state: settled(state) }] : [];
    },
  );
}

/** Whether `expert`, making no trades, would have played the same. */
export function isAsExpert({ before, played, seat }: Decision): boolean {
  const made = (commands: readonly Command[]): string => keyOf(commands.filter(({ type }) => type !== 'end'));
  return before.wait?.seat === seat && made(planOf(before, BOTS.expert)) === made(played);
}

function oppositesOf({ kind, seat, before, played }: Decision): Command[][] {
  const each = (...types: PlainCommand['type'][]): Command[][] => types.map((type) => [{ type, seat }]);
  switch (kind) {
    case 'purchase':
      return each('buy', 'decline');
    case 'bid':
      return pending(before, 'auction')?.building
        ? each('pass')
        : [...each('pass'), [{ type: 'bid', seat, amount: lowestBid(before) }]];
    case 'trade':
      return played[0].type === 'offer' ? [[]] : each('reject', 'accept');
    case 'jail':
      return each('roll', before.players[seat].jailCards.length > 0 ? 'use-card' : 'pay-fine');
    case 'route':
      return rolledBus(before) ? routesOf(before).map((square) => [{ type: 'move', seat, square }]) : [];
    case 'card':
      return each('pay', 'draw');
    case 'building':
      return played.at(-1)?.type === 'end' ? each('end') : [[]];
    case 'raising':
      return [];
  }
}

/** A computer player's commands for the awaited seat, up to the one that answers the wait. */
function planOf(before: GameState, bot: Bot): Command[] {
  const plan: Command[] = [];
  let state: GameState | null = before;
  while (state?.wait && state.wait.seat === before.wait?.seat && state.wait.to === before.wait.to) {
    const { command } = quietMove(state, bot);
    plan.push(command);
    state = namesSquare(command.type) ? stateAfter(state, [command]) : null;
  }
  return plan;
}

function keyOf(commands: readonly Command[]): string {
  return commands
    .map((command) =>
      [command.type, 'square' in command && command.square, 'amount' in command && command.amount].join(),
    )
    .sort()
    .join();
}
