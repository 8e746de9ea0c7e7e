import { rematch } from '@freehold/table';
import { useCallback, useLayoutEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { farewell } from '../../files/farewell.ts';
import { openGame } from '../../files/open-game.ts';
import { readPreferences, writePreferences } from '../../files/preferences.ts';
import { newSavedGame, type SavedGame } from '../../files/saved-game.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { GameScreen } from '../../table/game/game-screen.tsx';

/** A game on this machine, saved as it goes. */
export function PlayScreen({ game }: { game: SavedGame }): ReactElement {
  const { screens, isShown } = useScreen();
  const [open] = useState(() => openGame(game, readPreferences().settings));
  const { table } = open;
  const subscribe = useCallback((listener: () => void) => table.subscribe(listener), [table]);
  const warning = useSyncExternalStore(subscribe, open.warning);
  const settings = useSyncExternalStore(subscribe, () => table.view().settings);
  const [opening] = useState(settings);

  useLayoutEffect(() => {
    if (game.notices.length > 0) screens.tell(game.notices.join(' '));
    return () => {
      open.close();
      screens.sayOnExit(farewell(open, game.file));
    };
  }, [open]);
  useLayoutEffect(() => {
    if (settings !== opening) writePreferences({ settings });
  }, [settings]);
  useLayoutEffect(() => {
    // The computer players and the time wait while another screen, such as the replay, covers the game.
    if (isShown || table.view().paused || table.view().peopleAreOut) return;
    table.pause('away');
    return () => table.resume();
  }, [isShown]);

  const startAgain = (): void =>
    void screens.replace(
      <PlayScreen
        game={{ ...newSavedGame(rematch(game.record)), think: game.think, minutes: table.bookmark().minutes }}
      />,
    );
  return <GameScreen {...{ table, warning, startAgain }} />;
}
