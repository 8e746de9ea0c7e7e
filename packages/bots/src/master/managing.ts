import {
  copyState,
  couldBuild,
  couldMortgage,
  levelAbove,
  playInPlace,
  unmortgageCost,
  type DeedCommand,
  type GameState,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import type { Move } from '../bot.ts';
import { lossIn } from '../expert/money.ts';
import { THREE_HOUSES } from '../habits/groups.ts';
import { isLoose } from '../habits/raising.ts';
import { groundOf, wayOf } from '../judge/ground.ts';
import { END, onSquare } from '../moves.ts';
import { manage, NO_LUCK } from './imagine.ts';
import { bestOf, glanceAt, valueOf, type Mind } from './mind.ts';

/** The first move of a plan, and what the position is worth once all of it is done and the turn has ended. */
interface Plan {
  readonly first: Move;
  readonly value: number;
}

interface PlanStep extends Pick<DeedCommand, 'type' | 'square'>, Pick<Move, 'reason'> {}

/** The most buildings that it thinks ahead on one site. */
const LONGEST_PLAN = 12;

/** Takes the first step of the best way to end the turn: as it is, with a mortgage lifted, or with a run of buildings. */
export function decideManaging(mind: Mind): Move {
  const { state, seat } = mind;
  const plans = [...buildingPlans(mind), ...liftingPlans(mind)];
  if (plans.length === 0) return END[seat];
  const idle = valueOnceEnded(mind, copyState(state)) + mind.style.manageGain;
  return bestOf(plans, ({ value }) => value, idle)?.first ?? END[seat];
}

function* liftingPlans(mind: Mind): Generator<Plan> {
  const { state, seat } = mind;

  for (const deed of state.players[seat].deeds) {
    if (!state.mortgaged[deed] || unmortgageCost(state, deed) > state.players[seat].cash) continue;
    const position = copyState(state);
    manage(position, 'unmortgage', deed);
    const first = onSquare('unmortgage', seat, deed, isLoose(state, deed) ? 'restores-rent' : 'frees-group');
    yield { first, value: valueOnceEnded(mind, position) };
  }
}

/** For each site, one more building after another, with its mortgages lifted first and others taken out as needed. */
function* buildingPlans(mind: Mind): Generator<Plan> {
  const { state, seat } = mind;
  for (const { squares, top } of groundOf(state).sites) {
    if (top === 0 || !squares.every((street) => state.owners[street] === seat)) continue;
    if (squares.every((street) => state.levels[street] >= state.rules.topLevel)) continue;
    const position = copyState(state);
    let first: Move | null = null;
    for (let built = 0; built < LONGEST_PLAN;) {
      const step = nextStep(mind, position, squares);
      if (!step) break;
      const { type, square, reason } = step;
      first ??= onSquare(type, seat, square, reason);
      manage(position, type, square);
      if (type !== 'build') continue;
      built++;
      yield { first, value: valueOnceEnded(mind, copyState(position)) };
    }
  }
}

/** The next move towards another building on a site; `null` if there can be none. */
function nextStep({ seat }: Mind, position: GameState, site: readonly SquareIndex[]): PlanStep | null {
  const { layout, players, mortgaged, levels } = position;
  const pledged = site.find((street) => mortgaged[street]);
  const isOpen = (street: SquareIndex): boolean =>
    (couldBuild(position, seat, street)?.code ?? 'not-enough-cash') === 'not-enough-cash';
  const street = pledged ?? bestOf(site.filter(isOpen), (open) => riseOn(position, open));
  if (street === null) return null;
  const short =
    (mortgaged[street] ? unmortgageCost(position, street) : layout.houseCosts[street]) - players[seat].cash;
  if (short <= 0) {
    if (mortgaged[street]) return { type: 'unmortgage', square: street, reason: 'frees-group' };
    return {
      type: 'build',
      square: street,
      reason: levels[street] < THREE_HOUSES ? 'three-houses' : 'raises-rent',
    };
  }
  if (!position.rules.raisingMoney) return null;
  const loss = lossIn(glanceAt(position, seat), short);
  const loans = players[seat].deeds.filter(
    (deed) => !site.includes(deed) && !couldMortgage(position, seat, deed),
  );
  const loan = bestOf(loans, (deed) => -loss(position, deed));
  return loan === null ? null : { type: 'mortgage', square: loan, reason: 'funds-building' };
}

/** What one more building on a street can be expected to earn in the rivals' next few turns. */
function riseOn(position: GameState, street: SquareIndex): number {
  const { rules, levels, board, players, owners } = position;
  const { rents } = board.squares[street] as Street;
  const ground = groundOf(position);
  let visits = ground.landings[street];
  players.forEach(({ bankrupt }, rival) => {
    if (!bankrupt && rival !== owners[street]) visits += wayOf(position, ground, rival).next[street];
  });
  return visits * (rents[levelAbove(rules, levels[street])] - rents[levels[street]]);
}

function valueOnceEnded(mind: Mind, position: GameState): number {
  playInPlace({ state: position, luck: NO_LUCK, facts: null }, { type: 'end', seat: mind.seat });
  return valueOf(mind, position);
}
