import { topicOf } from '@freehold/learning/guide';
import type { ReactElement } from 'react';
import { GuideDialog } from '../../learning/guide-dialog.tsx';
import { useGame } from '../game.ts';
import { usePause } from '../use-pause.ts';

/** How to play the game on the table, at the rule for the open decision if there is one. */
export function Rules(): ReactElement {
  const { view, closeDialog } = useGame();
  usePause();
  return (
    <GuideDialog
      game={view.state}
      at={view.deciding === null ? undefined : topicOf(view.state)}
      close={closeDialog}
    />
  );
}
