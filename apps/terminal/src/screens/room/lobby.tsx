import { PIECES, type Seat } from '@freehold/engine';
import { parseTypedAmount } from '@freehold/formats';
import { counted, list, meaning, sentences, t, textOf } from '@freehold/i18n';
import { describeClock } from '@freehold/narration';
import {
  CLOCKS,
  isHosting,
  SPEEDS,
  type RoomAction,
  type RoomSetup,
  type RoomView,
} from '@freehold/protocol';
import { setupOfRoom, type RoomStatus } from '@freehold/table/remote';
import {
  describeLobby,
  describeMatch,
  describePiece,
  describeRoom,
  handicapTags,
  lobbyTitle,
  obstacleToSitting,
  positionInLobby,
  seatTags,
  startsOf,
} from '@freehold/views';
import { useEffect, useState, type ReactElement } from 'react';
import { Prompt } from '../../kit/forms/prompt.tsx';
import { turned, useForm, type Field } from '../../kit/forms/use-form.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Page } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { wrapped } from '../../kit/text/block.ts';
import { muted, strong, styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { describePlayedBy, PLAYED_BY, SPEED_NAMES } from '../../table/captions.ts';
import { useLengthField } from '../../table/length/use-length-field.ts';
import { hasSeatFor, usualName, type Visit } from '../../table/room/visit.ts';
import { drawName } from '../../table/seats.ts';
import { chatRows } from './chat-rows.ts';

interface LobbyProps {
  readonly visit: Visit;
  readonly status: RoomStatus;

  readonly bindings: readonly Binding[];
}

type Ask = (action: RoomAction) => void;

/** A room before its game: the link, the seats, the chat, and for the host the start. */
export function Lobby({ visit, status, bindings }: LobbyProps): ReactElement {
  const { screens } = useScreen();
  const room = visit.room();
  const [asksName, setAsksName] = useState(visit.wantsSeat && hasSeatFor(room));
  const [wanted, setWanted] = useState(visit.piece);
  const isHost = isHosting(room);
  const ask: Ask = (action) => void visit.client.ask(action);

  const free = PIECES.filter((piece) => room.seats.every((seat) => seat.piece !== piece));
  const piece = wanted ?? free.at(0);
  const seating: Field[] = [
    { label: strong(t`Take a seat`), help: t`Or just stay, and watch.`, press: () => setAsksName(true) },
    {
      label: t`Piece`,
      value: piece === undefined ? t`any` : describePiece(piece),
      turn: (step) => setWanted(turned<string | undefined>(free, piece, step)),
    },
  ];
  const starts = startsOf(room).map(({ label, action, obstacle }): Field => ({
    label: strong(label),
    help: obstacle ?? (room.match ? describeMatch() : textOf(describeLobby(room))),
    press: () => ask(action),
  }));
  const above = hasSeatFor(room) ? seating : starts;
  const [setup, setSetup] = useState<RoomSetup | null>(null);
  // The lobby works without an estimate.
  useEffect(() => void setupOfRoom(status.link).then(setSetup, () => {}), []);
  const choose = (minutes: number | null): void => ask({ action: 'finish-after', minutes });
  const length = useLengthField(
    setup && positionInLobby(setup, room),
    room.minutes ?? null,
    isHost ? choose : undefined,
  );
  const form = useForm([
    ...above,
    ...seatFields(room, ask),
    { ...length, section: '' },
    ...(isHost ? settingFields(room, ask) : []),
  ]);
  const seat = form.index - above.length;
  useKeys(t`Lobby`, [
    ...(above.length > 0 ? form.bindings : []),
    { keys: ['a'], label: t`add a seat`, when: isHost, run: () => ask({ action: 'add-seat', bot: null }) },
    {
      keys: ['d'],
      label: t`remove`,
      when: isHost && seat in room.seats,
      run: () => ask({ action: 'remove-seat', seat, name: room.seats[seat].name }),
    },
    ...bindings,
    {
      keys: ['q'],
      label: t`leave`,
      help: room.match ? undefined : t`leave, and keep your seat`,
      run: screens.back,
    },
  ]);

  const invitation = [
    styled(visit.linkFor(), STYLES.accent),
    muted(visit.caveat ?? t`Friends open that link in a browser, or give it to freehold join.`),
  ];
  const problem = status.trouble ?? (room.you === null ? obstacleToSitting(room) : null);
  const draw: Draw = ({ width, height }) => {
    const head = [
      muted(describeRoom(room).join(' · ')),
      ...(room.match ? [styled(textOf(describeLobby(room)), STYLES.accent)] : invitation),
      ...(problem ? [styled(problem, STYLES.bad)] : []),
    ].flatMap((text) => wrapped(text, width));
    const rows = [...head, [], ...form.draw({ width, height: Math.max(height - head.length - 1, 4) })];
    const spare = height - rows.length;
    return spare > 0 ? [...rows, ...chatRows(status, width).slice(-spare)] : rows;
  };
  const join = (name: string): Promise<null> => visit.join({ name, piece: wanted }).then(() => null);

  return (
    <>
      <Page
        title={textOf(lobbyTitle(room))}
        note={room.watchers > 0 && muted(counted(room.watchers, '# watching', '# watching'))}
        draw={draw}
      />
      {form.prompt}
      {asksName && (
        <Prompt
          title={t`Take a seat`}
          question={t`What is your name?`}
          fallback={usualName(status.link.origin)}
          onAnswer={join}
          close={() => setAsksName(false)}
        />
      )}
    </>
  );
}

function seatFields(room: RoomView, ask: Ask): Field[] {
  return room.seats.map(({ name, piece, bot }, seat) => {
    const isChangeable = isHosting(room) && (name === null || bot !== null);
    const handicap = isHosting(room) && name !== null ? handicapOf(room, seat, ask) : null;
    const help = isChangeable
      ? t`Keep it for a friend, or seat a computer player with ← and →.`
      : room.match
        ? describeMatch()
        : describeLobby(room);
    return {
      section: seat === 0 ? t`Seats` : undefined,
      label: name === null ? muted(t`Open seat`) : drawName(name, seat),
      value: bot
        ? describePlayedBy(bot)
        : name === null
          ? room.listed
            ? t`for anyone`
            : t`for a friend`
          : piece && describePiece(piece),
      note: textOf(
        list(bot === null ? seatTags(room, seat) : [t`computer`, ...handicapTags(room, seat)], 'unit'),
      ),
      help: textOf(sentences(help, handicap && t`Enter gives a handicap.`)),
      ...handicap,
      turn: isChangeable
        ? (step) => ask({ action: 'set-seat', seat, name, bot: turned(PLAYED_BY, bot, step) })
        : undefined,
    };
  });
}

function handicapOf(room: RoomView, seat: Seat, ask: Ask): Pick<Field, 'question' | 'typed' | 'type'> | null {
  const { startingCash } = room.options;
  const { name, cash } = room.seats[seat];
  if (startingCash === undefined) return null;
  return {
    question: t`How much does this player start with?`,
    typed: String(cash ?? startingCash),
    type(text) {
      const sum = parseTypedAmount(text, room.currency);
      if (sum.ok)
        ask({ action: 'set-cash', seat, name, cash: sum.value === startingCash ? null : sum.value });
      return sum.ok ? null : sum.problem.message;
    },
  };
}

function settingFields({ clock, speed, locked }: RoomView, ask: Ask): Field[] {
  return [
    {
      label: t`Clock`,
      value: describeClock(clock),
      help: t`The time for each decision. When it runs out, a computer player stands in.`,
      turn: (step) => ask({ action: 'configure', clock: turned<number | null>(CLOCKS, clock, step) }),
    },
    {
      label: t`Pace`,
      value: SPEED_NAMES[speed],
      help: t`How fast the computer players move.`,
      turn: (step) => ask({ action: 'configure', speed: turned(SPEEDS, speed, step) }),
    },
    {
      label: t`Room`,
      value: locked ? t`locked` : meaning('not locked')`open`,
      help: t`Nobody else can take a seat in a locked room.`,
      turn: () => ask({ action: 'lock', locked: !locked }),
    },
  ];
}
