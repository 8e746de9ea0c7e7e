import type { GameRecord } from '@freehold/engine';
import type { OpenedBoard } from '@freehold/formats';
import type { ExerciseName } from '@freehold/learning/exercises';
import { createContext, useContext, type ReactElement } from 'react';
import { problemOf } from '../files/failure.ts';
import { isBoardInstead, openBoardFile, openGameFile } from '../files/read-game.ts';
import { openSavedGame, type SavedGame } from '../files/saved-game.ts';
import { useScreen } from '../kit/screen/use-screen.ts';
import type { OpenedExercise } from './learning/exercises.ts';
import type { Visit } from './room/visit.ts';

/** What a replay is opened with. */
export interface ReplayOpening {
  readonly record: GameRecord;
  /** The step to open at; by default, the start. */
  readonly at?: number;
  readonly panel?: 'review' | 'chart';
  /** Something to say in the footer at first, such as that the file's last line was cut off. */
  readonly notice?: string;
}

/** A screen's name, and what it is given. */
export type Route = Readonly<
  | { screen: 'home' }
  | { screen: 'setup'; opened?: OpenedBoard }
  | { screen: 'play'; game: SavedGame }
  | { screen: 'online'; server?: string }
  | { screen: 'room'; visit: Visit }
  | ({ screen: 'replay' } & ReplayOpening)
  | { screen: 'chart' }
  | { screen: 'learn' }
  | { screen: 'exercise'; opened: OpenedExercise }
>;

/** Hands the router down, so that no screen imports another. */
export const RouterContext = createContext<(route: Route) => Promise<ReactElement>>(() => {
  throw new Error('A screen was opened with no router above it.');
});

/** Goes to a screen. If that fails, as with a file that cannot be read, it says why: by default, in the footer. */
type Go = (route: Route | Promise<Route>, onProblem?: (problem: string) => void) => void;

/** The way to other screens, which open over the present one or in its place. */
export function useRouter(how: 'open' | 'replace'): Go {
  const { screens } = useScreen();
  const screenFor = useContext(RouterContext);
  return (route, onProblem = screens.tell) =>
    void screens[how](Promise.resolve(route).then(screenFor)).catch((thrown) => onProblem(problemOf(thrown)));
}

/** The route to a lesson, a puzzle or the next mistake. */
export async function toExercise(name: ExerciseName): Promise<Route> {
  return { screen: 'exercise', opened: await (await import('./learning/exercises.ts')).exerciseAt(name) };
}

/** The route to playing a file or its lesson, or to setting up a game on the board that it holds. */
export async function toPlayFile(path: string): Promise<Route> {
  try {
    const opened =
      !/\.jsonl$/i.test(path) && (await (await import('./learning/exercises.ts')).lessonInFile(path));
    if (opened) return { screen: 'exercise', opened };
    return { screen: 'play', game: await openSavedGame(path) };
  } catch (thrown) {
    if (!isBoardInstead(thrown)) throw thrown;
    return { screen: 'setup', opened: await openBoardFile(path) };
  }
}

/** The route to a file's replay. A warning about the file goes before any other notice. */
export async function toReplayFile(
  path: string,
  { panel, notice }: Partial<ReplayOpening> = {},
): Promise<Route> {
  const { record, warnings } = await openGameFile(path);
  return { screen: 'replay', record, panel, notice: warnings[0]?.message ?? notice };
}
