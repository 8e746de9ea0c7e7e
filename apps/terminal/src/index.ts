import type { Route } from './table/routes.ts';

/** A screen that the app can start at, in lines as well as full-screen. */
type FirstRoute = Exclude<Route, { screen: 'setup' | 'chart' }>;

/** How the app is run. */
interface AppOptions {
  readonly plain?: boolean;
  /** Ends the app, by rejecting. */
  readonly failed?: Promise<never>;
}

/** Whether the app will work in lines: because that is asked for, or there is no terminal to fill. */
export function isPlain({ plain }: AppOptions): boolean {
  return plain || !(process.stdin.isTTY && process.stdout.isTTY) || process.env.TERM === 'dumb';
}

/** Runs the app from a screen until the player leaves. Only what is used is loaded, so plain mode never loads React. */
export async function openApp(route: FirstRoute, options: AppOptions): Promise<void> {
  const { failed } = options;
  if (isPlain(options)) return Promise.race([runInLines(route), ...(failed ? [failed] : [])]);
  await (await import('./router.tsx')).runOnScreen(route, failed);
}

async function runInLines(route: FirstRoute): Promise<void> {
  switch (route.screen) {
    case 'home':
      return (await import('./plain/home.ts')).homeInLines();
    case 'play':
      return (await import('./plain/play.ts')).playSavedInLines(route.game);
    case 'replay':
      return (await import('./plain/replay.ts')).replayInLines(route.record, route.at ?? 0);
    case 'learn':
      return (await import('./plain/exercise.ts')).listLessons();
    case 'exercise':
      return (await import('./plain/exercise.ts')).exerciseInLines(route.opened);
    case 'online':
      return (await import('./plain/lobby.ts')).lobbyInLines(route.server);
    case 'room':
      return (await import('./plain/room.ts')).visitInLines(route.visit);
  }
}
