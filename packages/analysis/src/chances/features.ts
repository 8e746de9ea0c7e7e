import { positionValues } from '@freehold/bots';
import { bankStock, netWorth, NOBODY, type GameState, type Seat } from '@freehold/engine';
import { landingsPerTurn, withPlainDice } from '@freehold/odds';
import { estateOf, rentsOf } from './estate.ts';
import { nextRollsOf } from './next-roll.ts';

/** How many figures describe one player. */
export const FEATURES = 30;

/** A position as the model sees it: `FEATURES` figures for each player still in, one player after another. */
export interface Features {
  readonly seats: readonly Seat[];
  readonly figures: readonly number[];
}

/** A round limit that is this many rounds away counts for about a third of one that is at hand. */
const LIMIT_REACH = 12;
const TINY = 0.002;

/** Describes a position in which someone is about to roll. Money is in average prices, so that any board will do. */
export function featuresOf(state: GameState): Features {
  const { players, rules, layout, turn } = state;
  const landings = landingsPerTurn(withPlainDice(state), 'long');
  const seats = [...players.keys()].filter((seat) => !players[seat].bankrupt);
  const sum = (figure: (seat: Seat) => number): number => seats.reduce((all, seat) => all + figure(seat), 0);
  const unit = Math.max(layout.averagePrice, 1);
  const size = (amount: number): number => Math.log(1 + Math.max(amount, 0) / unit);

  const rents = rentsOf(state);
  const estates = players.map((_, seat) => estateOf(state, seat, rents, landings));
  const prospects = nextRollsOf(state, rents, (seat) => estates[seat].funds);
  const values = positionValues(state);
  const worths = players.map((_, seat) => netWorth(state, seat) + unit / 10);
  const soon = estates.map(
    ({ income, promise, funds, outlay }) => income + promise * Math.min(funds / (outlay + 1), 1),
  );
  const [allWorth, allIncome, allSoon] = [
    sum((seat) => worths[seat]),
    sum((seat) => estates[seat].income),
    sum((seat) => soon[seat]),
  ];
  const unsold =
    layout.deeds.filter((deed) => state.owners[deed] === NOBODY).length / (layout.deeds.length || 1);
  const roundsLeft = (rules.maxRounds ?? Infinity) - state.round;
  const nearness = Math.exp(-roundsLeft / LIMIT_REACH);
  const exitsLeft = (rules.endAfterBankruptcies ?? Infinity) - (players.length - seats.length);
  const cutShort = exitsLeft < seats.length - 1 ? 1 / exitsLeft : 0;

  const figures: number[] = [];
  seats.forEach((seat, place) => {
    const estate = estates[seat];
    const prospect = prospects[seat];
    const lead = Math.log((worths[seat] * seats.length) / allWorth);
    const overBest = Math.log(
      worths[seat] / Math.max(...seats.map((rival) => (rival === seat ? 0 : worths[rival]))),
    );
    figures.push(
      Math.log(values[seat] + TINY) / 2 + 1,
      2 * values[seat],
      2 * lead,
      Math.tanh(overBest * Math.min(12 / Math.sqrt(roundsLeft + 1), 12)) * 3 * nearness,
      2 * lead * cutShort,
      size(players[seat].cash) - 1,
      size(estate.funds) - 1.5,
      size(estate.land) - 1.5,
      size(10 * estate.income),
      size(10 * soon[seat]),
      size(10 * (estate.income + estate.promise)),
      size(10 * estate.openHopes),
      size(10 * estate.sharedHopes),
      Math.log((soon[seat] + unit / 20) / (allSoon / seats.length + unit / 20)),
      size(10 * (allIncome - estate.income)),
      size(10 * (allSoon - soon[seat])) - 1,
      2 * size(prospect.bill),
      2 * size(prospect.takings),
      3 * size(prospect.shortfall),
      4 * prospect.ruin,
      4 * prospect.windfall,
      2 * size(prospect.finds),
      ((place - seats.indexOf(turn.seat) + seats.length) % seats.length) / seats.length,
      players[seat].inJail ? 1 : 0,
      4 / seats.length - 1,
      2 * unsold,
      2 * nearness,
      rules.trading ? 0 : 1,
      Math.exp(-bankStock(state, 'house') / 6),
      1,
    );
  });
  return { seats, figures };
}
