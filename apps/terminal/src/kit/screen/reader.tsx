import { t } from '@freehold/i18n';
import { useState, type ReactElement } from 'react';
import type { Binding } from '../keys/key-table.ts';
import type { Area } from '../text/block.ts';
import { muted, type Text } from '../text/line.ts';
import { Dialog } from './pane.tsx';
import { useDialogKeys } from './use-keys.ts';
import { useScreen } from './use-screen.ts';

interface ReaderProps {
  readonly title: string;
  /** The widest that it gets. */
  readonly width: number;
  readonly rows: (room: Area) => readonly Text[];
  /** The row to open at. */
  readonly first?: (room: Area) => number;
  /** The keys besides those that scroll. */
  readonly bindings: readonly Binding[];
}

/** A dialog of text, which scrolls if it is longer than the screen. */
export function Reader({ title, width, rows, first, bindings }: ReaderProps): ReactElement {
  const { area } = useScreen();
  const room = { ...area, width: Math.min(width, area.width) - 4, height: Math.max(area.height - 2, 1) };
  const all = rows(room);
  const [wanted, scrollTo] = useState(() => first?.(room) ?? 0);
  const last = Math.max(all.length - room.height, 0);
  const top = Math.max(Math.min(wanted, last), 0);
  const moves: Record<string, number> = {
    up: -1,
    k: -1,
    down: 1,
    j: 1,
    pageup: -room.height,
    pagedown: room.height,
    space: room.height,
  };
  useDialogKeys(title, [
    ...bindings,
    {
      keys: ['up', 'down', 'k', 'j'],
      label: t`scroll`,
      when: last > 0,
      run: (key) => scrollTo(top + moves[key]),
    },
    {
      keys: ['space', 'pagedown', 'pageup'],
      label: t`page`,
      when: last > 0,
      run: (key) => scrollTo(top + moves[key]),
    },
  ]);
  const footnote = top < last ? muted(t`more below`) : undefined;
  return <Dialog {...{ title, width, footnote }} draw={() => all.slice(top, top + room.height)} />;
}
