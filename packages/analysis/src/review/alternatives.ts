import { BOTS, type Bot } from '@freehold/bots';
import {
  lowestBid,
  namesSquare,
  pending,
  type Command,
  type GameState,
  type PlainCommand,
} from '@freehold/engine';
import { quietMove, settled, stateAfter } from '../chances/settle.ts';
import type { Decision } from './decisions.ts';

/** Something else that a player could have done, and the settled position that it leads to. */
export interface Alternative {
  /** None means leaving things as they were. */
  readonly commands: readonly Command[];
  readonly state: GameState;
}

/** The alternatives to a decision: its plain opposites, and what `expert` and `steady` would have done. */
export function alternativesTo(decision: Decision): Alternative[] {
  const { before, played, kind, seat } = decision;
  const planners = kind === 'trade' || before.wait?.seat !== seat ? [] : [BOTS.expert, BOTS.steady];
  const seen = new Set([keyOf(played)]);
  return [...oppositesOf(decision), ...planners.map((bot) => planOf(before, bot))].flatMap((commands) => {
    const key = keyOf(commands);
    if (seen.has(key)) return [];
    seen.add(key);
    if (commands[0]?.type === 'roll') return [{ commands, state: before }];
    const state = stateAfter(before, commands);
    return state ? [{ commands, state: settled(state) }] : [];
  });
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
