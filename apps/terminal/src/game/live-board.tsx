import { isStep, type Entry, type Fact } from '@freehold/engine';
import { factDuration, latestRoll, walkOf, type Speed, type Table } from '@freehold/table';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { BoardPanel } from '../board/board-panel.tsx';
import type { Scene } from '../board/tile.ts';
import type { Size } from '../text/block.ts';
import { useGame } from './game.ts';
import { useWorthGraph } from './worth-graph.ts';

type Hop = NonNullable<Scene['moving']> & { readonly forMs: number };

/** The board of the game in progress, with pieces that walk to where they have moved. */
export function LiveBoard({ notes, ...size }: Size & Pick<Scene, 'notes'>): ReactElement {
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
function useWalk(table: Table): Hop | null {
  const [hops, setHops] = useState<readonly Hop[]>([]);
  useLayoutEffect(
    () =>
      table.subscribe(({ state, settings }, change) => {
        if (change.kind === 'status') return;
        const entry = change.kind === 'appended' && !change.instant ? change.entries.at(-1) : undefined;
        setHops(hopsOf(entry, state.layout.size, settings.speed));
      }),
    [table],
  );
  useLayoutEffect(() => {
    if (hops.length === 0) return;
    const timer = setTimeout(() => setHops((now) => (now === hops ? hops.slice(1) : now)), hops[0].forMs);
    return () => clearTimeout(timer);
  }, [hops]);
  return hops[0] ?? null;
}

function hopsOf(entry: Entry | undefined, squares: number, speed: Speed): Hop[] {
  if (!entry || !isStep(entry) || speed === 'instant') return [];
  const hopsFor = (fact: Fact, before: Fact | undefined): Hop[] => {
    if (fact.type !== 'moved' && fact.type !== 'jailed') return [];
    const { seat, from } = fact;
    // A piece that is sent on waits first where it landed.
    const pause = before ? [{ seat, at: from, forMs: factDuration(before, speed) / 2 }] : [];
    if (fact.type === 'jailed') return pause;
    const count = Math.abs(fact.steps);
    const forMs = factDuration(fact, speed) / count;
    const walk = walkOf(fact, squares)
      .slice(0, -1)
      .map((at) => ({ seat, at, forMs }));
    const stride = Math.ceil(count / 16);
    return [
      ...pause,
      ...walk.filter((_, step) => step % stride === 0).map((hop) => ({ ...hop, forMs: hop.forMs * stride })),
    ];
  };
  return entry.facts.flatMap((fact, place) =>
    hopsFor(
      fact,
      entry.facts.slice(0, place).findLast(({ type }) => type === 'card-drawn' || type === 'moved'),
    ),
  );
}
