import { t } from '@freehold/i18n';
import type { Table } from '@freehold/table';
import { latestRoll, planAnimation, worthOverTime, type Beat } from '@freehold/views';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { boxed, insideOf, type Size } from '../../kit/text/block.ts';
import { drawGraph } from '../../kit/text/graph.ts';
import { muted, widthOf, type Line } from '../../kit/text/line.ts';
import { BoardPanel } from '../board/board-panel.tsx';
import type { DrawMiddle } from '../board/board.ts';
import type { BoardView } from '../board/tile.ts';
import { worthGraph } from '../worth-graph.ts';
import { useGame } from './game.ts';

/** The board of the game in progress, with pieces that walk to where they have moved. */
export function LiveBoard({
  notes,
  routes,
  ...size
}: Size & Pick<BoardView, 'notes' | 'routes'>): ReactElement {
  const { table, view, cursor } = useGame();
  const moving = useWalk(table);
  const drawSpare = useWorthGraph();
  return (
    <BoardPanel
      {...size}
      {...{ cursor, moving, notes, routes, drawSpare }}
      state={view.state}
      rolled={latestRoll(view.record)}
    />
  );
}

/** Draws net worth so far. It is worked out once a round, and only if there is room to show it. */
function useWorthGraph(): DrawMiddle {
  const { record, state } = useGame().view;
  const { area } = useScreen();
  return useMemo((): DrawMiddle => {
    if (!state.rules.money || state.round < 3) return () => [];
    let drawn: Line[] = [];
    return (size) => {
      if (drawn.length === size.height && widthOf(drawn[0]) === size.width) return drawn;
      const graph = worthGraph(state, worthOverTime(record, 2 * size.width));
      const plot = drawGraph(graph, { ...area, ...insideOf(size) });
      return (drawn = boxed(plot, size, { title: muted(t`Net worth`) }));
    };
  }, [state.round, area]);
}

/** Where the piece that last moved is on its way. The next step cuts a walk short, so it never holds a player up. */
function useWalk(table: Table): Beat['piece'] {
  const [hops, setHops] = useState<readonly Beat[]>([]);
  useLayoutEffect(
    () =>
      table.subscribe(({ state, settings }, change) => {
        if (change.kind === 'status') return;
        const entries = change.kind === 'appended' && !change.instant ? change.entries.slice(-1) : [];
        const beats = planAnimation(entries, settings.speed, state.layout.size);
        // The dice are printed at once here, so there is no tumble to wait for.
        setHops(beats.filter(({ fact, piece, duration }) => piece && duration > 0 && fact.type !== 'rolled'));
      }),
    [table],
  );
  useLayoutEffect(() => {
    if (hops.length === 0) return;
    const timer = setTimeout(() => setHops((now) => (now === hops ? hops.slice(1) : now)), hops[0].duration);
    return () => clearTimeout(timer);
  }, [hops]);
  return hops[0]?.piece ?? null;
}
