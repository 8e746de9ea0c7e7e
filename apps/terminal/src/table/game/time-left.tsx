import { t } from '@freehold/i18n';
import { timerFace, type TimerFace } from '@freehold/views';
import { useEffect, useReducer, type ReactElement } from 'react';
import { Pane } from '../../kit/screen/pane.tsx';
import { line, styled, STYLES, wrapped, type Style } from '../../kit/text/index.ts';
import { useGame } from './game.ts';

const MOODS: Readonly<Record<TimerFace['mood'], Style>> = {
  running: STYLES.strong,
  stopped: STYLES.muted,
  soon: STYLES.accent,
  up: { ...STYLES.bad, bold: true },
};

/** The time that the game has left, or that it is up. It counts down by itself. */
export function TimeLeft({ width }: { width: number }): ReactElement | null {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const face = timerFace(useGame().view, Date.now());
  useEffect(() => {
    if (!face || face.changesIn === null) return;
    const timeout = setTimeout(tick, face.changesIn);
    return () => clearTimeout(timeout);
  });
  if (!face) return null;
  const text =
    face.mood === 'up'
      ? face.text
      : face.mood === 'stopped'
        ? t`${face.brief} left, paused`
        : t`${face.brief} left`;
  const rows = wrapped(styled(text, MOODS[face.mood]), Math.max(width - 2, 1)).map((row) => line(' ', row));
  return <Pane height={rows.length} draw={() => rows} />;
}
