import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { ReactElement } from 'react';
import { Pane, Panel } from '../kit/screen/pane.tsx';
import type { Size } from '../kit/text/block.ts';
import { line, muted } from '../kit/text/line.ts';
import { drawPlayers, drawPlayersBriefly } from './players.ts';

/** The players, taking a fair share of a column of this size. */
export function PlayersPanel({
  state,
  width,
  height,
  isStacked,
}: Size & { state: GameState; isStacked: boolean }): ReactElement {
  if (isStacked) {
    const lines = drawPlayersBriefly(state, width - 2).slice(0, Math.ceil(height / 5));
    return <Pane height={lines.length} flexShrink={1} draw={() => lines.map((row) => line(' ', row))} />;
  }
  const count = state.players.length;
  const rows =
    state.rules.money && 2 * count <= (height - 12) / 2
      ? 2 * count
      : Math.min(count, Math.max(8, height >> 1));
  return (
    <Panel
      title={t`Players`}
      note={state.rules.money && muted(`${t`cash`}   ${t`worth`}`)}
      height={rows + 2}
      minHeight={3}
      flexShrink={1}
      draw={(area) => drawPlayers(state, area)}
    />
  );
}
