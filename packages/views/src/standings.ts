import {
  deedsOf,
  factsOf,
  netWorth,
  type GameRecord,
  type GameState,
  type Money,
  type Seat,
} from '@freehold/engine';

/** One player's line in the standings. */
export interface Standing {
  readonly seat: Seat;
  /** From 1. Players who tie share a place. */
  readonly place: number;
  readonly winner: boolean;
  readonly netWorth: Money;
  readonly cash: Money;
  readonly deeds: number;
  /** The round in which they went bankrupt, or `null` if they are still in. */
  readonly outInRound: number | null;
}

/** The players still in by net worth, then the bankrupt, the last to go first. `state` is the end of `record`. */
export function standingsOf(record: GameRecord, state: GameState): Standing[] {
  const exits: { seat: Seat; round: number }[] = [];
  let round = 0;
  for (const fact of factsOf(record)) {
    if (fact.type === 'round-started') round = fact.round;
    if (fact.type === 'went-bankrupt') exits.unshift({ seat: fact.seat, round });
  }
  const scores = state.players.map(({ bankrupt }, seat) =>
    bankrupt ? -1 - exits.findIndex((exit) => exit.seat === seat) : netWorth(state, seat),
  );
  return state.players
    .map(({ cash }, seat): Standing => ({
      seat,
      place: 1 + scores.filter((score) => score > scores[seat]).length,
      winner: state.result?.winners.includes(seat) ?? false,
      netWorth: netWorth(state, seat),
      cash,
      deeds: deedsOf(state, seat).length,
      outInRound: exits.find((exit) => exit.seat === seat)?.round ?? null,
    }))
    .sort((a, b) => a.place - b.place);
}
