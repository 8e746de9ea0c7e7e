import { PIECES, RULE_SETS, type Seat } from '@freehold/engine';
import { checkName, cleanName, matchSquare } from '@freehold/formats';
import { t } from '@freehold/i18n';
import type { SeatDraft, Setup } from '@freehold/table';
import { describePiece } from '@freehold/views';
import { turned, type Field } from '../../kit/forms/use-form.tsx';
import { describePlayedBy, helpOnPlayer, PLAYED_BY } from '../../table/captions.ts';
import { positionOf } from './setup.ts';

/** The rows of one seat: its name, who plays it, its piece and, in a game without money, where it starts. */
export function seatFields(setup: Setup, seat: Seat, change: (setup: Setup) => void): Field[] {
  const { players } = setup;
  const { name, bot, piece } = players[seat];
  const set = (changed: Partial<SeatDraft>): void =>
    change({ ...setup, players: players.with(seat, { ...players[seat], ...changed }) });
  const others = players.toSpliced(seat, 1);
  const taken = others.map((other) => other.name);
  const untaken = PIECES.filter((one) => one === piece || others.every((other) => other.piece !== one));
  const position = positionOf(setup);
  const { board } = position;
  const { at } = position.players[seat];

  const start: Field = {
    label: t`Starts on`,
    value: `${board.squares[at].name} (${at})`,
    help: t`Turn to a square, or type its name or number.`,
    typed: String(at),
    turn: (step) => set({ at: turned([...board.squares.keys()], at, step) }),
    type(text) {
      const square = matchSquare(text, board);
      if (square.ok) set({ at: square.value });
      return square.ok ? null : square.problem.message;
    },
  };
  return [
    {
      label: t`Name`,
      value: name,
      typed: name,
      help: t`What this player is called.`,
      type(text) {
        const problem = checkName(text, taken);
        if (!problem) set({ name: cleanName(text) });
        return problem?.message ?? null;
      },
    },
    {
      label: t`Played by`,
      value: describePlayedBy(bot),
      help: helpOnPlayer(bot),
      turn: (step) => set({ bot: turned(PLAYED_BY, bot, step) }),
    },
    {
      label: t`Piece`,
      value: describePiece(piece),
      help: t`On the terminal's board, a piece shows its player's initial.`,
      turn: (step) => set({ piece: turned<string>(untaken.length > 1 ? untaken : PIECES, piece, step) }),
    },
    ...(RULE_SETS[setup.rules].fixed.money ? [] : [start]),
  ];
}
