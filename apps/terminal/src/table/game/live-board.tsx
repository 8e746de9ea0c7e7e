import type { Table } from '@freehold/table';
import { latestRoll, planAnimation, type Beat } from '@freehold/views';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { BoardPanel } from '../board/board-panel.tsx';
import type { BoardView } from '../board/tile.ts';
import type { Size } from '../../kit/text/block.ts';
import { useGame } from './game.ts';
import { useWorthGraph } from '../worth-graph.ts';

/** The board of the game in progress, with pieces that walk to where they have moved. */
export function LiveBoard({ notes, ...size }: Size & Pick<BoardView, 'notes'>): ReactElement {
  const { table, view, cursor } = useGame();
  const moving = useWalk(table);
  const drawSpare = useWorthGraph();
  return (
    <BoardPanel
      {...size}
      {...{ cursor, moving, notes, drawSpare }}
      state={view.state}
      rolled={latestRoll(view.record)}
    />
  );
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
