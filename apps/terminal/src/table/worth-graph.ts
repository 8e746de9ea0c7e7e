import type { GameState } from '@freehold/engine';
import { formatMoney } from '@freehold/narration';
import { pointsWhileIn, worthOverTime, type WorthPoint } from '@freehold/views';
import { useMemo } from 'react';
import type { DrawMiddle } from './board/board.ts';
import { colorOf, markOf } from './seats.ts';
import { drawGraph, type Graph } from '../kit/text/graph.ts';
import { useScreen } from '../kit/screen/use-screen.ts';
import { boxed, insideOf } from '../kit/text/block.ts';
import { muted, widthOf, type Line } from '../kit/text/line.ts';
import { useGame } from './game/game.ts';

/** Draws net worth so far. It is worked out once a round, and only if there is room to show it. */
export function useWorthGraph(): DrawMiddle {
  const { record, state } = useGame().view;
  const { area } = useScreen();
  return useMemo((): DrawMiddle => {
    if (!state.rules.money || state.round < 3) return () => [];
    let drawn: Line[] = [];
    return (size) => {
      if (drawn.length === size.height && widthOf(drawn[0]) === size.width) return drawn;
      const graph = worthGraph(state, worthOverTime(record, 2 * size.width));
      return (drawn = boxed(drawGraph(graph, { ...area, ...insideOf(size) }), size, {
        title: muted('Net worth'),
      }));
    };
  }, [state.round, area]);
}

/** Everyone's net worth through a game, as a graph. */
export function worthGraph(state: GameState, points: readonly WorthPoint[]): Graph {
  return {
    series: state.players.map(({ bankrupt }, seat) => ({
      values: (bankrupt ? pointsWhileIn(points, seat) : points).map(({ worths }) => worths[seat]),
      color: colorOf(seat),
      mark: markOf(state, seat),
    })),
    formatValue: (value) => formatMoney(state, value),
    ends: ['start', `round ${points.at(-1)?.round}`],
  };
}
