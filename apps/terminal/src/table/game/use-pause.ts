import { useLayoutEffect, useRef } from 'react';
import { useGame } from './game.ts';

/**
 * Holds the computer players while a dialog is open, if the table can, and lets them go on afterwards. Gives the
 * function that keeps them held instead.
 */
export function usePause(purpose: 'move' | 'look' = 'look'): () => void {
  const { table } = useGame();
  const isKept = useRef(false);
  useLayoutEffect(() => {
    const { features, paused, peopleAreOut, trouble, redoes } = table.view();
    if (!features.pause || paused || peopleAreOut || trouble) return;
    // Where the pace is not this screen's to set, others are waiting, and only a move is worth their time.
    if (!features.skip && purpose === 'look') return;
    table.pause('dialog');
    return () => {
      const now = table.view();
      // After an undo or a redo, the pause is the table's own.
      const hasTravelled = now.redoes !== null && now.redoes !== redoes;
      if (now.paused && !now.peopleAreOut && !hasTravelled && !isKept.current) table.resume();
    };
  }, [table]);
  return () => void (isKept.current = true);
}
