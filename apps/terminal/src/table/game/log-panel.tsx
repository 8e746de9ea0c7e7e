import type { GameRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { latestLines } from '@freehold/narration';
import { useRef, useState, type ReactElement } from 'react';
import type { Draw } from '../../kit/painter/surface.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawLogLine } from '../log.ts';
import { useGame } from './game.ts';

/** The log, newest last. While it is scrolled back it holds still, however the game goes on. */
export function LogPanel(): ReactElement {
  const { record, settings } = useGame().view;
  const [scrolled, setScrolled] = useState<{ record: GameRecord; back: number } | null>(null);
  const page = useRef(1);
  const { record: shown, back } = scrolled ?? { record, back: 0 };

  function scroll(lines: number): void {
    const wanted = Math.min(back + lines, latestLines(shown, back + lines + 1, settings).length - 1);
    setScrolled(wanted > 0 ? { record: shown, back: wanted } : null);
  }
  const isUp = (key: string): number => (['up', 'k', 'pageup'].includes(key) ? 1 : -1);
  useKeys(t`Log`, [
    {
      keys: ['up', 'down', 'k', 'j'],
      label: t`scroll the log`,
      shown: 'help',
      run: (key) => scroll(isUp(key)),
    },
    {
      keys: ['pageup', 'pagedown'],
      label: t`scroll the log by a page`,
      shown: 'help',
      run: (key) => scroll(isUp(key) * page.current),
    },
    {
      keys: ['end'],
      label: t`go to the latest line`,
      shown: 'help',
      when: back > 0,
      run: () => setScrolled(null),
    },
  ]);

  const draw: Draw = ({ width, height }) => {
    page.current = Math.max(1, height >> 1);
    const lines = latestLines(shown, back + height, settings);
    const rows = lines.slice(0, lines.length - back).flatMap((told) => drawLogLine(told, width));
    return height > 0 ? rows.slice(-height) : [];
  };
  const footnote = back > 0 && styled(t`↓ end: latest`, STYLES.accent);
  return <Panel title={t`Log`} footnote={footnote} flexGrow={1} flexBasis={0} draw={draw} />;
}
