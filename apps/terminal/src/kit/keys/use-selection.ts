import { t } from '@freehold/i18n';
import { useState } from 'react';
import { windowed, type Size } from '../text/block.ts';
import { fitted, line, styled, unstyled, type Line, type Text } from '../text/line.ts';
import { STYLES } from '../text/style.ts';
import type { Binding } from './key-table.ts';

const PAGE = 10;

/** The chosen row of a list, and the keys that choose another. */
export interface Selection {
  readonly index: number;
  readonly select: (index: number) => void;
  readonly bindings: readonly Binding[];
}

interface Selecting {
  readonly first?: number;
  readonly typing?: boolean;
  /** By row. The choice follows one that has an id wherever it moves. */
  readonly ids?: readonly (string | undefined)[];
}

/** Keeps a choice among so many rows. `j` and `k` move too, unless letters are being typed. */
export function useSelection(
  count: number,
  { first = 0, typing = false, ids = [] }: Selecting = {},
): Selection {
  const [wanted, want] = useState<{ at: number; id?: string }>({ at: first });
  const select = (at: number): void => want({ at, id: ids[at] });
  const index =
    wanted.id && ids.includes(wanted.id)
      ? ids.indexOf(wanted.id)
      : Math.max(0, Math.min(wanted.at, count - 1));
  const step = (key: string): void => select((index + (key === 'up' || key === 'k' ? count - 1 : 1)) % count);
  const jumps: Record<string, number> = {
    pageup: index - PAGE,
    pagedown: index + PAGE,
    home: 0,
    end: count - 1,
  };
  const when = count > 1;
  const bindings: Binding[] = [
    { keys: ['up', 'down', ...(typing ? [] : ['k', 'j'])], label: t`choose`, run: step, when },
    { keys: Object.keys(jumps), label: t`jump`, run: (key) => select(jumps[key]), when, shown: 'help' },
  ];
  return { index, select, bindings };
}

/** The rows of a list that fit a size, around the chosen one. Only those are drawn. */
export function drawList<Item>(
  items: readonly Item[],
  chosen: number,
  { width, height }: Size,
  draw: (item: Item) => Text,
): Line[] {
  return windowed([...items.keys()], chosen, height).map((at) =>
    listRow(draw(items[at]), at === chosen, width),
  );
}

/** The same for items of several lines, each under the heading that `headingOf` gives it, if any. */
export function drawTallList<Item>(
  items: readonly Item[],
  chosen: number,
  { width, height }: Size,
  draw: (item: Item, width: number) => readonly Text[],
  headingOf: (item: Item, previous: Item | undefined) => readonly Text[] = () => [],
): Line[] {
  const rows: Line[] = [];
  let kept = 0;
  for (let at = Math.max(0, chosen - height); at < Math.min(items.length, chosen + height + 1); at++) {
    rows.push(...headingOf(items[at], items[at - 1]).map((row) => line(row)));
    if (at === chosen) kept = rows.length;
    const [first, ...rest] = draw(items[at], width - 2);
    rows.push(listRow(first, at === chosen, width), ...rest.map((row) => listRow(row, false, width)));
  }
  return windowed(rows, kept, height);
}

/** A row of a list, as a bar if it is the chosen one. Its text has two columns less than the row. */
export function listRow(text: Text, isChosen: boolean, width: number): Line {
  const row = fitted(text, width - 2);
  if (!isChosen) return line('  ', row);
  const bar = row.flatMap((span) => (span.style.fill ? [span] : styled(unstyled([span]), STYLES.selected)));
  return line(styled('▸ ', STYLES.accent), bar);
}
