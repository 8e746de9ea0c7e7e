import { useRef, type ReactElement } from 'react';
import { openGameFile } from '../files/read-game.ts';
import { problemOf } from '../frame/failure-report.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { openSavedGame, type SavedGame } from '../saves/saved-game.ts';
import { useStage } from '../screen/stage.ts';
import { EXAMPLE_GAME } from './paths.ts';

const CHART_NOTICE = 'An example game runs through the chart: → steps it, and Space plays it.';

/** The ways from a menu into a game. */
interface Opening {
  playGame(game: SavedGame): void;
  /** If the file cannot be played, it says why: by default, in the footer. */
  playFile(path: string, onProblem?: (problem: string) => void): void;
  replayFile(path: string, onProblem?: (problem: string) => void): void;
  reviewFile(path: string): void;
  /** Opens the statechart, with the example game to run through it. */
  watchChart(): void;
}

/** Opens a game over the present screen, or in its place. */
export function useOpening(how: 'open' | 'replace'): Opening {
  const { screens } = useStage();
  const isReading = useRef(false);
  const playGame = (game: SavedGame): void => screens[how](<PlayScreen game={game} />);
  function open(
    path: string,
    onProblem: (problem: string) => void,
    read: (path: string) => Promise<ReactElement>,
  ): void {
    if (isReading.current) return;
    isReading.current = true;
    void read(path)
      .then(screens[how], (thrown) => onProblem(problemOf(thrown)))
      .finally(() => (isReading.current = false));
  }
  return {
    playGame,
    playFile: (path, onProblem = screens.tell) => open(path, onProblem, playScreenOf),
    replayFile: (path, onProblem = screens.tell) => open(path, onProblem, replayScreenOf),
    reviewFile: (path) => open(path, screens.tell, () => replayScreenOf(path, 'review')),
    watchChart: () => open(EXAMPLE_GAME, screens.tell, (path) => replayScreenOf(path, 'chart', CHART_NOTICE)),
  };
}

async function playScreenOf(path: string): Promise<ReactElement> {
  return <PlayScreen game={await openSavedGame(path)} />;
}

async function replayScreenOf(path: string, panel?: string, notice?: string): Promise<ReactElement> {
  const { record, warnings } = await openGameFile(path);
  const { ReplayScreen } = await import('../replay/replay-screen.tsx');
  return <ReplayScreen record={record} panel={panel} notice={warnings[0]?.message ?? notice} />;
}
