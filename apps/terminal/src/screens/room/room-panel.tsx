import { counted, plural, sentences, t, textOf } from '@freehold/i18n';
import type { RoomStatus } from '@freehold/table/remote';
import {
  alertOf,
  chatOf,
  CLOCK_TICK_MS,
  describeChatLine,
  HURRY_SECONDS,
  missedLines,
  secondsLeft,
  takeRemedy,
} from '@freehold/views';
import { useEffect, useState, type ReactElement } from 'react';
import { keyHint } from '../../kit/keys/footer.ts';
import type { Binding } from '../../kit/keys/key-table.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { wrapped } from '../../kit/text/block.ts';
import { joined, line, muted, styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { useGame } from '../../table/game/game.ts';
import { layoutFor } from '../../table/layout.ts';
import type { Visit } from '../../table/room/visit.ts';
import { nameOf } from '../../table/seats.ts';
import { chatRows } from './chat-rows.ts';

interface RoomPanelProps {
  readonly visit: Visit;
  readonly status: RoomStatus;
  readonly bindings: readonly Binding[];
}

/** What a room adds to the game screen: its clock, whatever the player should know, and the latest chat. */
export function RoomPanel({ visit, status, bindings }: RoomPanelProps): ReactElement | null {
  const { state } = useGame().view;
  const { area, screens } = useScreen();
  const { deadline, room } = status;
  const alert = alertOf(status);
  const remedy = alert?.remedy;
  const missed = missedLines(status).length;
  const seconds = useSecondsLeft(deadline);

  const remedyKey: Binding = {
    keys: ['!'],
    label: remedy?.label ?? t`stand in, or come back`,
    when: remedy !== undefined,
    shown: 'help',
    run: () => alert && takeRemedy(visit.client, alert),
  };
  useKeys(t`Room`, [...bindings, remedyKey]);

  const { side } = layoutFor(area);
  const width = side.width - 4;
  const alertText = alert && textOf(alert.text);
  const news =
    alertText ??
    (missed > 0 && t`Back again. The log has the ${plural(missed, '# event', '# events')} that you missed.`);
  const programs = room?.seats.flatMap(({ program }, seat) => (program ? [nameOf(state, seat)] : [])) ?? [];
  const urgent = [
    ...programs.map((name) => line(name, ' ', muted(t`(program)`))),
    ...(news ? wrapped(styled(news, STYLES.accent), width) : []),
    ...(remedy ? [keyHint(remedyKey)] : []),
  ];
  const spare = Math.max(Math.floor((side.height - 14) / 4) - urgent.length, 0);
  const rows = [...(spare > 0 ? chatRows(status, width).slice(-spare) : []), ...urgent];
  // The finish covers this panel.
  useEffect(() => {
    if (state.result && alert)
      screens.tell(textOf(sentences(alertText, room?.rematch && t`Press n to go to it.`)));
  }, [alertText]);
  useChatInFooter(status, spare === 0 || state.result !== null);
  if (rows.length === 0 && !deadline) return null;

  const clock =
    deadline &&
    line(
      nameOf(state, deadline.seat),
      ' ',
      styled(t`${seconds} s`, seconds <= HURRY_SECONDS ? STYLES.bad : STYLES.strong),
    );
  const title = room && room.watchers > 0 ? counted(room.watchers, '# watching', '# watching') : t`Room`;
  return (
    <Panel
      title={title}
      note={clock}
      footnote={joined(bindings.map(keyHint), '  ')}
      height={rows.length + 2}
      draw={() => rows}
    />
  );
}

/** Where the panel has no room, or the finish covers it, each new line of chat shows in the footer. */
function useChatInFooter(status: RoomStatus, isWanted: boolean): void {
  const { screens } = useScreen();
  const { room } = status;
  const latest = chatOf(status).at(-1);
  const [first] = useState(latest);
  useEffect(() => {
    if (isWanted && latest && latest !== first)
      screens.tell(latest.name ? `${latest.name}: ${latest.text}` : textOf(describeChatLine(latest, room)));
  }, [latest]);
}

function useSecondsLeft(deadline: RoomStatus['deadline']): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => redraw(secondsLeft(deadline, Date.now())), CLOCK_TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline ? secondsLeft(deadline, Date.now()) : 0;
}
