import { winningChances } from '@freehold/analysis';
import { BOTS, contextsFor, whoLacksOnly } from '@freehold/bots';
import {
  createPosition,
  NO_ITEMS,
  NOBODY,
  rivalsOf,
  type Command,
  type GameRecord,
  type GameState,
  type Seat,
} from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';

/** The blunders that are planted. */
export const BLUNDERS = ['gift', 'pass', 'sale'] as const;

/** A game between `expert` players, in which a run of steps was forced. */
export interface PlantedGame {
  readonly record: GameRecord;
  /** Whose blunder it is, its step, and the first and the last of the forced steps; `null` if no moment came. */
  readonly planted: {
    readonly seat: Seat;
    readonly step: number;
    readonly from: number;
    readonly to: number;
  } | null;
}

/** The result is open while the player's chance is between these. */
const [LEAST_OPEN, MOST_OPEN] = [0.15, 0.7];

/** Each gives the commands of its blunder for the awaited player, or none if this is no moment for it. */
const PLANS: Readonly<Record<(typeof BLUNDERS)[number], (state: GameState, seat: Seat) => Command[]>> = {
  /** Gives a rival the one street that they lack. */
  gift(state, seat) {
    const street = state.players[seat].deeds.find(
      (deed) => !state.mortgaged[deed] && ![NOBODY, seat].includes(whoLacksOnly(state, deed)),
    );
    if (state.wait?.to !== 'end' || street === undefined) return [];
    const to = whoLacksOnly(state, street);
    return [
      { type: 'offer', seat, to, give: { ...NO_ITEMS, squares: [street] }, get: NO_ITEMS },
      { type: 'accept', seat: to },
    ];
  },
  /** Sends the last street of their own group to auction, and passes when nobody has bid and a dollar would win it. */
  pass(state, seat) {
    const { at, cash } = state.players[seat];
    if (state.wait?.to !== 'purchase' || whoLacksOnly(state, at) !== seat || cash < 1) return [];
    return [
      { type: 'decline', seat },
      ...[...rivalsOf(state, seat), seat].map((bidder): Command => ({ type: 'pass', seat: bidder })),
    ];
  },
  /** Sells all the houses of a group that has at least one on each street, with no debt to pay. */
  sale(state, seat) {
    const group = state.layout.streetGroups.find(
      ({ index, squares }) =>
        state.groupOwners[index] === seat &&
        squares.every((street) => state.levels[street] > 0 && state.levels[street] < 5),
    );
    if (state.wait?.to !== 'end' || !group) return [];
    const sales = [4, 3, 2, 1].flatMap((level) =>
      group.squares.filter((street) => state.levels[street] >= level),
    );
    return [...sales.map((square): Command => ({ type: 'sell', seat, square })), { type: 'end', seat }];
  },
};

/** Plays a game of four, planting one blunder at its first moment while the result is open for that player. */
export function plantedGame(seed: number, blunder: (typeof BLUNDERS)[number] | null): PlantedGame {
  const players = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ name, bot: 'expert' }));
  const position = createPosition({ players, options: { maxRounds: 1000 } });
  const contextAt = contextsFor({ seed });
  const forced: Command[] = [];
  let planted: PlantedGame['planted'] = null;

  function choose(state: GameState): Command {
    const context = contextAt(state);
    const { seat } = context;
    const plan = blunder && !planted ? PLANS[blunder](state, seat) : [];
    const chance = plan.length > 0 ? winningChances(state)[seat] : 0;
    if (chance >= LEAST_OPEN && chance <= MOST_OPEN) {
      const [from, to] = [state.step + 1, state.step + plan.length];
      planted = { seat, from, to, step: blunder === 'pass' ? to : from };
      forced.push(...plan);
    }
    return forced.shift() ?? BOTS.expert(state, context).command;
  }
  return { record: playChecked(seed, { position, choose }), planted };
}
