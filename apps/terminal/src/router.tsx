import { createElement, type ReactElement } from 'react';
import { App } from './kit/screen/app.tsx';
import { runApp } from './kit/screen/run-app.ts';
import { RouterContext, type Route } from './table/routes.ts';

/** Fills the terminal with a screen and those that it leads to, until the player leaves or `failed` rejects. */
export async function runOnScreen(route: Route, failed?: Promise<never>): Promise<void> {
  const first = await screenFor(route);
  await runApp(
    (host) => (
      <RouterContext value={screenFor}>
        <App {...host} first={first} />
      </RouterContext>
    ),
    failed,
  );
}

/** The screen that a route names. Each is loaded when it is first opened. */
export async function screenFor(route: Route): Promise<ReactElement> {
  switch (route.screen) {
    case 'home':
      return createElement((await import('./screens/home/home-screen.tsx')).HomeScreen);
    case 'setup':
      return createElement((await import('./screens/setup/setup-screen.tsx')).SetupScreen, route);
    case 'play':
      return createElement((await import('./screens/play/play-screen.tsx')).PlayScreen, route);
    case 'online':
      return createElement((await import('./screens/online/online-screen.tsx')).OnlineScreen, route);
    case 'room':
      return createElement((await import('./screens/room/room-screen.tsx')).RoomScreen, route);
    case 'replay':
      return createElement((await import('./screens/replay/replay-screen.tsx')).ReplayScreen, route);
    case 'learn': {
      const [{ LearnScreen }, { readCourse }] = await Promise.all([
        import('./screens/learn/learn-screen.tsx'),
        import('./files/learner.ts'),
      ]);
      return createElement(LearnScreen, { lessons: await readCourse() });
    }
    case 'exercise':
      return createElement((await import('./screens/learn/exercise-screen.tsx')).ExerciseScreen, route);
    case 'chart':
      return screenFor(await (await import('./screens/chart/example-in-chart.ts')).exampleInChart());
  }
}
