import { isDeepStrictEqual } from 'node:util';
import { useLayoutEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { GameScreen } from '../game/game-screen.tsx';
import { readPreferences, writePreferences } from '../saves/preferences.ts';
import { runApp } from '../screen/run-app.tsx';
import { useStage } from '../screen/stage.ts';
import { Lobby } from './lobby.tsx';
import { RoomPanel } from './room-panel.tsx';
import type { Stay } from './stay.ts';
import { useRoomPrompts } from './use-room-prompts.tsx';
import type { Wish } from './wish.ts';

/** Fills the terminal with a room, until the player leaves. */
export function visitOnScreen(stay: Stay, wish: Wish): Promise<void> {
  return runApp(<RoomScreen stay={stay} wish={wish} />);
}

/** An online room: its lobby, and then its game. */
function RoomScreen({ stay, wish }: { stay: Stay; wish: Wish }): ReactElement {
  const { client } = stay;
  const { screens } = useStage();
  const [subscribe] = useState(() => (listener: () => void) => client.subscribe(listener));
  const status = useSyncExternalStore(subscribe, () => client.status());
  const moveOn = (next: Stay): void => screens.replace(<RoomScreen stay={next} wish={{ watches: true }} />);
  const { bindings, prompt } = useRoomPrompts(stay, moveOn);

  useLayoutEffect(
    () => () => {
      const settings = client.status().table?.view().settings;
      if (settings && !isDeepStrictEqual(settings, readPreferences().settings))
        writePreferences({ settings });
      screens.sayOnExit(stay.leave());
    },
    [stay],
  );

  const { you, phase, rematch } = stay.room();
  const startAgain = (): void =>
    void stay.rematch().then(moveOn, ({ message }: Error) => screens.tell(message));
  return (
    <>
      {status.table ? (
        <GameScreen
          table={status.table}
          startAgain={phase === 'over' && (you !== null || rematch) ? startAgain : undefined}
        >
          <RoomPanel {...{ stay, status, bindings }} />
        </GameScreen>
      ) : (
        <Lobby {...{ stay, status, wish, bindings }} />
      )}
      {prompt}
    </>
  );
}
