import { rematch } from '@freehold/table';
import { useLayoutEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { GameScreen } from '../game/game-screen.tsx';

import { readPreferences, writePreferences } from '../saves/preferences.ts';
import { newSavedGame, type SavedGame } from '../saves/saved-game.ts';
import { runApp } from '../screen/run-app.tsx';
import { useStage } from '../screen/stage.ts';
import { farewell } from './farewell.ts';
import { sitDown } from './sitting.ts';

/** Fills the terminal with a saved game, until the player leaves. */
export function playOnScreen(game: SavedGame, failed?: Promise<never>): Promise<void> {
  return runApp(<PlayScreen game={game} />, failed);
}

/** A game on this machine, saved as it goes. To play any record: `<PlayScreen game={newSavedGame(record)} />`. */
export function PlayScreen({ game }: { game: SavedGame }): ReactElement {
  const { screens, isShown } = useStage();
  const [sitting] = useState(() => sitDown(game, readPreferences().settings));
  const { table } = sitting;
  const [subscribe] = useState(() => (listener: () => void) => table.subscribe(listener));
  const warning = useSyncExternalStore(subscribe, sitting.warning);
  const settings = useSyncExternalStore(subscribe, () => table.view().settings);
  const [opening] = useState(settings);

  useLayoutEffect(() => {
    if (game.notices.length > 0) screens.tell(game.notices.join(' '));
    return () => {
      sitting.close();
      screens.sayOnExit(farewell(sitting, game.file));
    };
  }, [sitting]);
  useLayoutEffect(() => {
    if (settings !== opening) writePreferences({ settings });
  }, [settings]);
  useLayoutEffect(() => {
    // The computer players wait while another screen, such as the replay, covers the game.
    if (isShown || table.view().paused || table.view().peopleAreOut) return;
    table.pause('dialog');
    return () => table.resume();
  }, [isShown]);

  const startAgain = (): void =>
    screens.replace(<PlayScreen game={{ ...newSavedGame(rematch(game.record)), think: game.think }} />);
  return <GameScreen {...{ table, warning, startAgain }} />;
}
