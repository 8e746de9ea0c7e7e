import { BOTS, type Bot } from '@freehold/bots';
import {
  lowestBid,
  namesSquare,
  pending,
  rolledBus,
  routesOf,
  type Command,
  type GameState,
  type PlainCommand,
} from '@freehold/engine';
import { quietMove, stateAfter } from '../chances/settle.ts';
import { answered, GAMBLES, type Alternative, type Branch } from './branches.ts';
import type { Decision } from './decisions.ts';
import { wonAsBid, wonForLess } from './winning-bid.ts';

/** Where the choice that was made leads. */
export function outcomeOf(decision: Decision): Branch {
  const { played, before, after } = decision;
  if (isGamble(played)) return { state: before, gamble: played[0] };
  return played.at(-1)?.type === 'bid' ? wonAsBid(decision) : { state: after };
}

/** The alternatives to a decision: its plain opposites, and what `master` and `expert` would have done. */
export function alternativesTo(decision: Decision): Alternative[] {
  const { before, played, kind, seat } = decision;
  const last = played[played.length - 1];
  // Not making an offer is taken as its refusal, so that one comparison serves both sides of a trade.
  if (last.type === 'offer')
    return [{ commands: [], ...answered(before, { ...last, from: seat }, 'reject') }];
  const planners = kind === 'trade' || before.wait?.seat !== seat ? [] : [BOTS.master, BOTS.expert];
  const seen = new Set([keyOf(played)]);
  const others = [...oppositesOf(decision), ...planners.map((bot) => planOf(before, bot))].flatMap(
    (commands): Alternative[] => {
      const key = keyOf(commands);
      if (seen.has(key) || (last.type === 'bid' && commands.at(-1)?.type === 'bid')) return [];
      seen.add(key);
      if (isGamble(commands)) return [{ commands, state: before, gamble: commands[0] }];
      const state = stateAfter(before, commands);
      return state ? [{ commands, state }] : [];
    },
  );
  const cheaper =
    last.type === 'bid' && !pending(before, 'auction')?.building && wonForLess(decision, last.amount);
  return cheaper ? [...others, cheaper] : others;
}

function isGamble(commands: readonly Command[]): boolean {
  return commands.length === 1 && GAMBLES.includes(commands[0].type);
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
      return each('reject', 'accept');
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

/** The same for commands of one player that come to the same thing, in whatever order. It cannot tell offers apart. */
export function keyOf(commands: readonly Command[]): string {
  return commands
    .map((command) =>
      [command.type, 'square' in command && command.square, 'amount' in command && command.amount].join(),
    )
    .sort()
    .join();
}
