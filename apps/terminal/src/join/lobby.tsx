import { textOf } from '@freehold/i18n';
import { PIECES } from '@freehold/engine';
import { describeClock } from '@freehold/narration';
import { CLOCKS, SPEEDS, type RoomAction, type RoomView } from '@freehold/protocol';
import type { RoomStatus } from '@freehold/table/remote';
import { describeLobby, describeRoom, lobbyTitle, obstacleToStart, seatTags } from '@freehold/views';
import { useState, type ReactElement } from 'react';
import { colorOf } from '../board/seats.ts';
import { Prompt } from '../forms/prompt.tsx';
import { turned, useForm, type Field } from '../forms/use-form.tsx';
import { PLAYED_BY } from '../game/played-by.ts';
import type { Binding } from '../keys/key-table.ts';
import { useKeys } from '../keys/use-keys.ts';
import { Page } from '../menu/page.tsx';
import { useStage } from '../screen/stage.ts';
import type { Draw } from '../screen/surface.ts';
import { wrapped } from '../text/block.ts';
import { muted, strong, styled } from '../text/line.ts';
import { STYLES } from '../text/style.ts';
import { chatRows } from './chat-rows.ts';
import type { Stay } from './stay.ts';
import { usualName } from './usual-name.ts';
import { hasSeatFor, type Wish } from './wish.ts';

interface LobbyProps {
  readonly stay: Stay;
  readonly status: RoomStatus;
  readonly wish: Wish;
  readonly bindings: readonly Binding[];
}

type Ask = (action: RoomAction) => void;

/** A room before its game: the link, the seats, the chat, and for the host the start. */
export function Lobby({ stay, status, wish, bindings }: LobbyProps): ReactElement {
  const { screens } = useStage();
  const room = stay.room();
  const [asksName, setAsksName] = useState(!wish.watches && hasSeatFor(room));
  const [wanted, setWanted] = useState(wish.piece);
  const isHost = room.you === room.host;
  const ask: Ask = (action) => void stay.client.ask(action);

  const free = PIECES.filter((piece) => room.seats.every((seat) => seat.piece !== piece));
  const piece = wanted ?? free.at(0);
  const seating: Field[] = [
    { label: strong('Take a seat'), help: 'Or just stay, and watch.', press: () => setAsksName(true) },
    {
      label: 'Piece',
      value: piece ?? 'any',
      turn: (step) => setWanted(turned<string | undefined>(free, piece, step)),
    },
  ];
  const starting: Field = {
    label: strong('Start the game'),
    help: obstacleToStart(room) ?? textOf(describeLobby(room)),
    press: () => ask({ action: 'start' }),
  };
  const above = isHost ? [starting] : hasSeatFor(room) ? seating : [];
  const form = useForm([...above, ...seatFields(room, ask), ...(isHost ? settingFields(room, ask) : [])]);
  const seat = form.index - above.length;
  useKeys('Lobby', [
    ...(above.length > 0 ? form.bindings : []),
    { keys: ['a'], label: 'add a seat', when: isHost, run: () => ask({ action: 'add-seat', bot: null }) },
    {
      keys: ['d'],
      label: 'remove',
      when: isHost && seat in room.seats,
      run: () => ask({ action: 'remove-seat', seat, name: room.seats[seat].name }),
    },
    ...bindings,
    { keys: ['q'], label: 'leave', help: 'leave, and keep your seat', run: screens.back },
  ]);

  const draw: Draw = ({ width, height }) => {
    const head = [
      muted(describeRoom(room).join(' · ')),
      styled(stay.linkFor(), STYLES.accent),
      muted(stay.caveat ?? 'Friends open that link in a browser, or give it to freehold join.'),
      ...(status.trouble ? [styled(status.trouble, STYLES.bad)] : []),
    ].flatMap((text) => wrapped(text, width));
    const rows = [...head, [], ...form.draw({ width, height: Math.max(height - head.length - 1, 4) })];
    const spare = height - rows.length;
    return spare > 0 ? [...rows, ...chatRows(status, width).slice(-spare)] : rows;
  };
  const join = (name: string): Promise<null> => stay.client.join({ name, piece: wanted }).then(() => null);

  return (
    <>
      <Page
        title={textOf(lobbyTitle(room))}
        note={room.watchers > 0 && muted(`${room.watchers} watching`)}
        draw={draw}
      />
      {asksName && (
        <Prompt
          title="Take a seat"
          question="What is your name?"
          fallback={usualName()}
          onAnswer={join}
          close={() => setAsksName(false)}
        />
      )}
    </>
  );
}

function seatFields(room: RoomView, ask: Ask): Field[] {
  return room.seats.map(({ name, piece, bot }, seat) => {
    const isChangeable = room.you === room.host && (name === null || bot !== null);
    return {
      section: seat === 0 ? 'Seats' : undefined,
      label: name === null ? muted('Open seat') : styled(name, { color: colorOf(seat), bold: true }),
      value: bot ?? (name === null ? 'for a friend' : piece),
      note: bot === null ? seatTags(room, seat).join(', ') : 'computer',
      help: isChangeable
        ? 'Keep it for a friend, or seat a computer player with ← and →.'
        : textOf(describeLobby(room)),
      turn: isChangeable
        ? (step) => ask({ action: 'set-seat', seat, name, bot: turned(PLAYED_BY, bot, step) })
        : undefined,
    };
  });
}

function settingFields({ clock, speed }: RoomView, ask: Ask): Field[] {
  return [
    {
      section: '',
      label: 'Clock',
      value: describeClock(clock),
      help: 'The time for each decision. When it runs out, a computer player stands in.',
      turn: (step) => ask({ action: 'configure', clock: turned<number | null>(CLOCKS, clock, step) }),
    },
    {
      label: 'Pace',
      value: speed,
      help: 'How fast the computer players move.',
      turn: (step) => ask({ action: 'configure', speed: turned(SPEEDS, speed, step) }),
    },
  ];
}
