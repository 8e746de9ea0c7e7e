import { useRef } from 'react';
import { problemOf } from '../frame/failure-report.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { openSavedGame, type SavedGame } from '../saves/saved-game.ts';
import { useStage } from '../screen/stage.ts';

/** The ways from a menu into a game. */
interface Opening {
  playGame(game: SavedGame): void;
  /** If the file cannot be played, it says why: by default, in the footer. */
  playFile(path: string, onProblem?: (problem: string) => void): void;
}

/** Opens a game over the present screen, or in its place. */
export function useOpening(how: 'open' | 'replace'): Opening {
  const { screens } = useStage();
  const isReading = useRef(false);
  const playGame = (game: SavedGame): void => screens[how](<PlayScreen game={game} />);
  return {
    playGame,
    playFile(path, onProblem = screens.tell) {
      if (isReading.current) return;
      isReading.current = true;
      void openSavedGame(path)
        .then(playGame, (thrown) => onProblem(problemOf(thrown)))
        .finally(() => (isReading.current = false));
    },
  };
}
