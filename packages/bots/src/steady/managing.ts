import {
  couldBuild,
  unmortgageCost,
  type GameState,
  type GroupLayout,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import type { BotContext, Move } from '../bot.ts';
import { THREE_HOUSES } from '../habits/groups.ts';
import { isLoose } from '../habits/raising.ts';
import { onSquare } from '../moves.ts';
import { canSpare, mostToSpare } from './reserve.ts';
import type { Temperament } from './temperament.ts';

const NONE = -1;

/** Spends what it can spare: on freeing a whole group, then on buildings, then on lifting other mortgages. */
export function manage(
  state: GameState,
  { seat, random }: BotContext,
  temperament: Temperament,
): Move | null {
  if (temperament.whim > 0 && random(100) < temperament.whim) return null;
  if (mostToSpare(state, seat, temperament) < 0) return null;
  const site = nextSite(state, seat);
  if (site !== NONE && canSpare(state, seat, state.layout.houseCosts[site], temperament))
    return onSquare('build', seat, site, 'raises-rent');
  const mortgage = firstMortgage(state, seat);
  if (mortgage === NONE || (site !== NONE && isLoose(state, mortgage))) return null;
  if (!canSpare(state, seat, unmortgageCost(state, mortgage), temperament)) return null;
  return onSquare('unmortgage', seat, mortgage, isLoose(state, mortgage) ? 'restores-rent' : 'frees-group');
}

/** A mortgaged street of a whole group if there is one, and otherwise any mortgaged deed. */
function firstMortgage(state: GameState, seat: Seat): SquareIndex {
  const { deeds } = state.players[seat];
  let found = NONE;
  for (let place = 0; place < deeds.length; place++) {
    const deed = deeds[place];
    if (!state.mortgaged[deed]) continue;
    if (!isLoose(state, deed)) return deed;
    found = deed;
  }
  return found;
}

/** Takes one group at a time to three houses, in board order, and only then goes higher. */
function nextSite(state: GameState, seat: Seat): SquareIndex {
  const { layout, groupOwners, levels, rules } = state;
  let higher = NONE;
  for (let index = 0; index < groupOwners.length; index++) {
    if (groupOwners[index] !== seat && rules.wholeGroups) continue;
    const lowest = leastBuilt(state, seat, layout.groups[index]);
    if (lowest === NONE || levels[lowest] >= (higher === NONE ? rules.topLevel : THREE_HOUSES)) continue;
    const refusal = couldBuild(state, seat, lowest);
    if (refusal && refusal.code !== 'not-enough-cash') continue;
    if (levels[lowest] < THREE_HOUSES) return lowest;
    higher = lowest;
  }
  return higher;
}

/** The last of a player's streets in a group that are at its lowest level. */
function leastBuilt({ owners, levels }: GameState, seat: Seat, { kind, squares }: GroupLayout): SquareIndex {
  if (kind !== 'street') return NONE;
  let lowest = NONE;
  for (let place = 0; place < squares.length; place++) {
    const street = squares[place];
    if (owners[street] === seat && (lowest === NONE || levels[street] <= levels[lowest])) lowest = street;
  }
  return lowest;
}
