import type { GameState } from '@freehold/engine';
import { meaning, t } from '@freehold/i18n';
import { shortMoney } from '@freehold/narration';
import { pointsWhileIn, type WorthPoint } from '@freehold/views';
import type { Graph } from '../kit/text/graph.ts';
import { colorOf, markOf } from './seats.ts';

/** Everyone's net worth through a game, as a graph. */
export function worthGraph(state: GameState, points: readonly WorthPoint[]): Graph {
  return {
    series: state.players.map(({ bankrupt }, seat) => ({
      values: (bankrupt ? pointsWhileIn(points, seat) : points).map(({ worths }) => worths[seat]),
      color: colorOf(seat),
      mark: markOf(state, seat),
    })),
    formatValue: (value) => shortMoney(state, value),
    ends: [meaning('noun')`start`, t`round ${points.at(-1)?.round ?? 0}`],
  };
}
