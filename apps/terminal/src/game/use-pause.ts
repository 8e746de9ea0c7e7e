import { useLayoutEffect } from 'react';
import { useGame } from './game.ts';

/** Holds the computer players while a dialog is open, if the table can, and lets them go on afterwards. */
export function usePause(): void {
  const { table } = useGame();
  useLayoutEffect(() => {
    const { features, paused, peopleAreOut, trouble } = table.view();
    if (!features.pause || paused || peopleAreOut || trouble) return;
    table.pause();
    return () => {
      const now = table.view();
      // After an undo the pause is the table's own.
      if (now.paused && !now.peopleAreOut && !now.redoes) table.resume();
    };
  }, [table]);
}
