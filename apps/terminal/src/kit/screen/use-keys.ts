import { useLayoutEffect, useState } from 'react';
import type { Binding, KeyGroup } from '../keys/key-table.ts';
import { useScreen } from './use-screen.ts';

let ranksGiven = 0;

/** Enters a component's keys in the key table while it is on screen. What was opened later hears a key first. */
export function useKeys(
  title: string,
  offered: readonly (Binding | false)[],
  options: Omit<KeyGroup, 'title' | 'bindings'> = {},
): void {
  const { keyTable, surface, isShown } = useScreen();
  const [rank] = useState(() => ranksGiven++);
  const bindings = offered.filter((binding) => binding !== false);
  useLayoutEffect(() => {
    surface.repaint();
    return isShown ? keyTable.add(rank, { title, bindings, ...options }) : undefined;
  });
}

/** The keys of a dialog, under which no others are heard. */
export function useDialogKeys(title: string, bindings: readonly Binding[]): void {
  useKeys(title, bindings, { modal: true });
}
