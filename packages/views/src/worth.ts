import {
  applyEntry,
  netWorth,
  openingState,
  type GameRecord,
  type GameState,
  type Money,
  type Seat,
} from '@freehold/engine';

/** Everyone's net worth, by seat, after one step. */
export interface WorthPoint {
  readonly step: number;
  readonly round: number;
  readonly worths: readonly Money[];
}

/** Net worth through a game, from its start to its end, thinned evenly to at most `points` points. */
export function worthOverTime({ header, entries }: GameRecord, points = 200): WorthPoint[] {
  const state = openingState(header);
  const stride = Math.max(1, Math.ceil(entries.length / (points - 1)));
  const series = [pointOf(state)];
  entries.forEach((entry, place) => {
    applyEntry(state, entry);
    if ((place + 1) % stride === 0 || place === entries.length - 1) series.push(pointOf(state));
  });
  return series;
}

function pointOf(state: GameState): WorthPoint {
  return {
    step: state.step,
    round: state.round,
    worths: state.players.map((_, seat) => netWorth(state, seat)),
  };
}

/** The points of one player's line. A bankrupt player's ends where it reaches nothing. */
export function pointsWhileIn(points: readonly WorthPoint[], seat: Seat): WorthPoint[] {
  return points.slice(0, points.findLastIndex(({ worths }) => worths[seat] > 0) + 2);
}
