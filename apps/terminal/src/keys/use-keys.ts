import { useLayoutEffect, useState } from 'react';
import { useStage } from '../screen/stage.ts';
import type { Binding, KeyGroup } from './key-table.ts';

let ranksGiven = 0;

/** Enters a component's keys in the key table while it is on screen. What was opened later hears a key first. */
export function useKeys(
  title: string,
  bindings: readonly Binding[],
  options: Omit<KeyGroup, 'title' | 'bindings'> = {},
): void {
  const { keyTable, surface, isShown } = useStage();
  const [rank] = useState(() => ranksGiven++);
  useLayoutEffect(() => {
    surface.repaint();
    return isShown ? keyTable.add(rank, { title, bindings, ...options }) : undefined;
  });
}
