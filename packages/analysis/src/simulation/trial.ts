import { createPosition, initialState, NOBODY, type Board, type Position } from '@freehold/engine';
import { returnsOf } from '@freehold/odds';
import type { Outcome } from './outcome.ts';
import { playGames } from './play-games.ts';
import { simulationOf } from './simulation.ts';
import { summaryOf, type Summary } from './summary.ts';
import { emptyTally, sumOfTallies } from './tally.ts';

/** No table would sit through more rounds than these, and a board on which games never end must not take all day. */
const ROUND_LIMIT = 200;

/** A group is too strong if it pays back this many times sooner than the middle one, and too weak if so much later. */
export const GROUP_TOLERANCE = 1.5;

/**
 * How good one group is. The verdict goes by the odds rather than by who won, because computer players will not part
 * with a deed of a group that is too strong: it is then seldom whole, and would pass for a weak one.
 */
interface GroupWorth {
  /** The rounds until its rent has repaid its deeds and buildings, whole and built as pays best. It may be infinite. */
  readonly payback: number;
  readonly verdict: 'strong' | 'weak' | 'fair';
}

/** How good one group is, and how its holders fared. */
export interface GroupTrial extends GroupWorth {
  /** The games in which somebody held it whole before anyone was bankrupt. */
  readonly held: number;
  /** Those of them that its first holder won. A shared win is split. */
  readonly won: number;
}

/** What some games on a board came to. */
export interface Trial extends Summary {
  readonly players: number;
  readonly roundLimit: number;
  /** In the order of `layout.groups`. */
  readonly groups: readonly GroupTrial[];
}

/** Plays a board under its own rules with `steady` players. After each game it gives the trial so far, for ever. */
export async function* trialsOf(board: Board, players: number, seed = 1): AsyncGenerator<Trial, never> {
  const roundLimit = Math.min(board.options?.maxRounds ?? ROUND_LIMIT, ROUND_LIMIT);
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `P${seat + 1}`, bot: 'steady' }));
  const position = createPosition({ board, options: { maxRounds: roundLimit }, players: seats });
  const simulation = simulationOf(position, seed);
  let groups = worthsOf(position).map((worth): GroupTrial => ({ ...worth, held: 0, won: 0 }));
  const onOutcome = ({ holders, winners }: Outcome): void => {
    groups = groups.map((group, place) => ({
      ...group,
      held: group.held + Number(holders[place] !== NOBODY),
      won: group.won + (winners.includes(holders[place]) ? 1 / winners.length : 0),
    }));
  };
  let tally = emptyTally(players);
  for (let number = 1; ; number++) {
    tally = sumOfTallies([tally, await playGames(simulation, { numbers: [number], onOutcome })]);
    yield { ...summaryOf(tally), players, roundLimit, groups };
  }
}

function worthsOf(position: Position): GroupWorth[] {
  const { board, rules, players } = initialState(position);
  const paybacks = returnsOf({ board, rules }).map(({ group, stages }) => {
    const whole = group.kind === 'street' ? stages : stages.slice(-1);
    return Math.min(...whole.map(({ payback }) => payback)) / (players.length - 1);
  });
  const ranked = paybacks.filter(Number.isFinite).sort((a, b) => a - b);
  const middle = (ranked[ranked.length >> 1] + ranked[(ranked.length - 1) >> 1]) / 2;
  return paybacks.map((payback) => {
    if (payback === Infinity || payback > middle * GROUP_TOLERANCE) return { payback, verdict: 'weak' };
    return { payback, verdict: payback < middle / GROUP_TOLERANCE ? 'strong' : 'fair' };
  });
}
