import { isDeepStrictEqual } from 'node:util';
import { useLayoutEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { readPreferences, writePreferences } from '../../files/preferences.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { GameScreen } from '../../table/game/game-screen.tsx';
import type { Visit } from '../../table/room/visit.ts';
import { Lobby } from './lobby.tsx';
import { RoomPanel } from './room-panel.tsx';
import { useRoomPrompts } from './use-room-prompts.tsx';

/** An online room: its lobby, and then its game. */
export function RoomScreen({ visit }: { visit: Visit }): ReactElement {
  const { client } = visit;
  const { screens } = useScreen();
  const [subscribe] = useState(() => (listener: () => void) => client.subscribe(listener));
  const status = useSyncExternalStore(subscribe, () => client.status());
  const moveOn = (next: Visit): void => void screens.replace(<RoomScreen visit={next} />);
  const { bindings, prompt } = useRoomPrompts(visit, moveOn);

  useLayoutEffect(
    () => () => {
      const settings = client.status().table?.view().settings;
      if (settings && !isDeepStrictEqual(settings, readPreferences().settings))
        writePreferences({ settings });
      screens.sayOnExit(visit.leave());
    },
    [visit],
  );

  const { you, phase, rematch } = visit.room();
  const startAgain = (): void =>
    void visit.rematch().then(moveOn, ({ message }: Error) => screens.tell(message));
  return (
    <>
      {status.table ? (
        <GameScreen
          table={status.table}
          startAgain={phase === 'over' && (you !== null || rematch) ? startAgain : undefined}
        >
          <RoomPanel {...{ visit, status, bindings }} />
        </GameScreen>
      ) : (
        <Lobby {...{ visit, status, bindings }} />
      )}
      {prompt}
    </>
  );
}
