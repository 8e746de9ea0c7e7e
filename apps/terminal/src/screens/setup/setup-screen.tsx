import { RULE_SETS, type Seat } from '@freehold/engine';
import { checkPosition, type OpenedBoard } from '@freehold/formats';
import { sentences, t, textOf } from '@freehold/i18n';
import { formatMoney, square } from '@freehold/narration';
import { newGame, standardSetup, type Setup } from '@freehold/table';
import { describePiece, scaledToBoard, scaleWarning, withBoard } from '@freehold/views';
import { useState, type ReactElement } from 'react';
import { newSavedGame } from '../../files/saved-game.ts';
import { turned, useForm, type Field } from '../../kit/forms/use-form.tsx';
import { keyHint } from '../../kit/keys/footer.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Dialog, Page } from '../../kit/screen/pane.tsx';
import { useDialogKeys, useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { wrapped } from '../../kit/text/block.ts';
import { muted, strong, styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { describePlayedBy, helpOnPlayer, PLAYED_BY } from '../../table/captions.ts';
import { useLengthField } from '../../table/length/use-length-field.ts';
import { useRouter } from '../../table/routes.ts';
import { badgeOf } from '../../table/seats.ts';
import { gameFields, optionFields } from './rule-fields.ts';
import { seatFields } from './seat-fields.ts';
import { positionOf, withSeatCount } from './setup.ts';

/** Sets up a game: its rule set, board, length, players and house rules. It may start on a board from a file. */
export function SetupScreen({ opened }: { opened?: OpenedBoard }): ReactElement {
  const { screens } = useScreen();
  const go = useRouter('replace');
  const [file, setFile] = useState(opened);
  const [setup, change] = useState(() => (file ? withBoard(standardSetup(), file.board) : standardSetup()));
  const [editing, edit] = useState<Seat | null>(null);
  const { players, rules } = setup;
  const { minPlayers, maxPlayers, fixed } = RULE_SETS[rules];
  const position = positionOf(setup);

  const problem = checkPosition(position);
  const warning = scaleWarning(setup);
  const length = useLengthField(problem ? null : position, setup.minutes ?? null, (minutes) =>
    change({ ...setup, minutes }),
  );

  function start(): void {
    if (problem) screens.tell(problem.message);
    else go({ screen: 'play', game: { ...newSavedGame(newGame(position)), minutes: setup.minutes } });
  }
  function choose(next: OpenedBoard): void {
    setFile(next);
    change(withBoard(setup, next.board));
  }
  const above: Field[] = [
    {
      label: strong(t`Start the game`),
      help: t`Or choose a row below, and change it with ← and →.`,
      press: start,
    },
    ...gameFields(setup, change, choose).toSpliced(2, 0, length),
    {
      section: t`Players`,
      label: t`Seats`,
      value: String(players.length),
      help: t`From ${minPlayers} to ${maxPlayers}.`,
      turn: (step) => change(withSeatCount(setup, players.length + step)),
    },
  ];
  const enterDoes = fixed.money
    ? t`Enter changes the name, the piece and the starting cash.`
    : t`Enter changes the name, the piece and the starting square.`;
  const seatRows = players.map(({ bot, piece, cash }, seat): Field => ({
    label: badgeOf(position, seat),
    value: describePlayedBy(bot),
    note: fixed.money
      ? cash === undefined
        ? describePiece(piece)
        : t`${describePiece(piece)}, starts with ${formatMoney(position, cash)}`
      : t`${describePiece(piece)}, on ${square(position, position.players[seat].at)}`,
    help: textOf(sentences(helpOnPlayer(bot), enterDoes)),
    turn: (step) =>
      change({
        ...setup,
        players: players.with(seat, { ...players[seat], bot: turned(PLAYED_BY, bot, step) }),
      }),
    press: () => edit(seat),
  }));
  const form = useForm([...above, ...seatRows, ...optionFields(setup, change)]);
  const seat = form.index - above.length;
  useKeys(t`New game`, [
    ...form.bindings,
    { keys: ['s'], label: t`start`, run: start },
    {
      keys: ['d'],
      label: t`remove`,
      help: t`remove this player`,
      when: seat in players && players.length > minPlayers,
      run: () => change({ ...setup, players: players.toSpliced(seat, 1) }),
    },
    warning !== null && {
      keys: ['f'],
      label: t`fit the money`,
      help: warning.remedy,
      run: () => change(scaledToBoard(setup)),
    },
    { keys: ['escape', 'q'], label: t`back`, run: screens.back },
  ]);

  const draw: Draw = ({ width, height }) => {
    const alerts = [
      ...(problem ? [styled(problem.message, STYLES.bad)] : []),
      ...(file?.board === setup.board ? file.warnings : []).map(({ message }) =>
        styled(message, STYLES.accent),
      ),
      ...(warning
        ? [styled(warning.text, STYLES.accent), keyHint({ keys: ['f'], label: warning.remedy })]
        : []),
    ].flatMap((text) => wrapped(text, width));
    const head = alerts.length > 0 ? [...alerts, []] : [];
    return [...head, ...form.draw({ width, height: Math.max(height - head.length, 4) })];
  };

  return (
    <>
      <Page title={t`New game`} note={muted(t`s starts`)} draw={draw} />
      {form.prompt}
      {editing !== null && <SeatDialog {...{ setup, change }} seat={editing} close={() => edit(null)} />}
    </>
  );
}

interface SeatDialogProps {
  readonly setup: Setup;
  readonly seat: Seat;
  readonly change: (setup: Setup) => void;
  readonly close: () => void;
}

function SeatDialog({ setup, seat, change, close }: SeatDialogProps): ReactElement {
  const form = useForm(seatFields(setup, seat, change));
  useDialogKeys(t`Player`, [...form.bindings, { keys: ['escape', 'q'], label: t`done`, run: close }]);
  return (
    <>
      <Dialog title={badgeOf(setup, seat)} width={56} draw={form.draw} />
      {form.prompt}
    </>
  );
}
