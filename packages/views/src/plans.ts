import {
  copyState,
  playInPlace,
  seededLuck,
  type Game,
  type GameState,
  type GroupLayout,
  type Level,
  type Money,
  type Seat,
  type DeedCommand,
  type SquareIndex,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeRefusal } from '@freehold/narration';
import { typicalRent } from './property.ts';

/** Commands tried out on a copy of the game, for a preview. `sendAll` carries them out. */
export interface Plan {
  readonly commands: readonly DeedCommand[];
  /** What they would do to the player's cash: negative for a cost. */
  readonly cash: Money;
  /** Each deed that they touch, as it would then stand. */
  readonly deeds: readonly {
    square: SquareIndex;
    level: Level;
    mortgaged: boolean;
    rentBefore: Money;
    rent: Money;
  }[];
  /** Why the plan stops short of what was asked, if it does. */
  readonly stopsBecause: string | null;
}

/** No command of a plan rolls or draws, but paying a jail fine can set off a move. */
const NO_LUCK = seededLuck(0);

/** Plays the commands that `next` gives on a copy of the game, until it has none, one is refused or the wait changes. */
export function tryOut(state: GameState, seat: Seat, next: (now: GameState) => DeedCommand | null): Plan {
  const game: Game = { state: copyState(state), luck: NO_LUCK, facts: [] };
  const commands: DeedCommand[] = [];
  let stopsBecause: string | null = null;
  for (let command = next(game.state); command; command = next(game.state)) {
    const refusal = playInPlace(game, command);
    if (refusal) stopsBecause = describeRefusal(game.state, command, refusal);
    else commands.push(command);
    if (!refusal && state.wait?.to !== 'bid' && game.state.wait?.to === 'bid' && command.type === 'build') {
      stopsBecause = t`The bank is short of buildings, so the last of these goes to auction.`;
    }
    if (stopsBecause || game.state.wait?.to !== state.wait?.to || game.state.wait?.seat !== state.wait?.seat)
      break;
  }
  const after = game.state;
  const deeds = [
    ...new Set(
      game.facts?.flatMap((fact) =>
        TOUCHES.has(fact.type) && 'square' in fact ? [fact.square as SquareIndex] : [],
      ),
    ),
  ]
    .sort((a, b) => a - b)
    .map((square) => ({
      square,
      level: after.levels[square],
      mortgaged: after.mortgaged[square],
      rentBefore: typicalRent(state, square),
      rent: typicalRent(after, square),
    }));
  return { commands, cash: cashFrom(game, seat), deeds, stopsBecause };
}

const TOUCHES = new Set(['built', 'sold', 'mortgaged', 'unmortgaged']);
const DEALINGS = new Set(['building', 'sale', 'mortgage', 'unmortgage']);

/** Only dealings in property count, not the debt that they go on to pay. */
function cashFrom({ facts }: Game, seat: Seat): Money {
  let cash = 0;
  for (const fact of facts ?? []) {
    if (fact.type === 'paid' && DEALINGS.has(fact.for)) cash += fact.to === seat ? fact.amount : -fact.amount;
  }
  return cash;
}

/** The preview of one command: its cost, and the new rent. */
export function planCommand(state: GameState, command: DeedCommand): Plan {
  const commands = [command];
  return tryOut(state, command.seat, () => commands.pop() ?? null);
}

/** Builds or sells evenly until all of a player's streets in a group stand at one level, dearest street highest. */
export function planGroupLevel(state: GameState, seat: Seat, group: GroupLayout, level: Level): Plan {
  const streets = group.squares.filter((square) => state.owners[square] === seat);
  return tryOut(state, seat, ({ levels }) => {
    const lowestFirst = [...streets].sort((a, b) => levels[a] - levels[b] || b - a);
    const [lowest, highest] = [lowestFirst[0], lowestFirst[streets.length - 1]];
    if (levels[highest] > level) return { type: 'sell', seat, square: highest };
    return levels[lowest] < level ? { type: 'build', seat, square: lowest } : null;
  });
}
