import { MAX_AMOUNT, PIECES, RULE_SETS, type Money, type Seat } from '@freehold/engine';
import { checkName, cleanName, matchSquare, parseTypedAmount } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { formatMoney, nameOf } from '@freehold/narration';
import type { SeatDraft, Setup } from '@freehold/table';
import { describePiece } from '@freehold/views';
import { turned, type Field } from '../../kit/forms/use-form.tsx';
import { styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { describePlayedBy, helpOnPlayer, PLAYED_BY } from '../../table/captions.ts';
import { positionOf, strideFor } from './setup.ts';

/** The rows of one seat: its name, who plays it, its piece, and its cash or in a game without money where it starts. */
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
  const { at, cash } = position.players[seat];
  const usual = position.options.startingCash ?? 0;
  const setCash = (sum: Money): void => set({ cash: sum === usual ? undefined : sum });
  const handicap: Field = {
    label: t`Starts with`,
    value: styled(formatMoney(position, cash), cash === usual ? STYLES.plain : STYLES.accent),
    help: t`A handicap: more or less than the usual ${formatMoney(position, usual)}.`,
    typed: String(cash),
    turn: (step) => setCash(Math.min(Math.max(cash + step * 2 * strideFor(setup), 0), MAX_AMOUNT)),
    type(text) {
      const sum = parseTypedAmount(text, board.currency);
      if (sum.ok) setCash(sum.value);
      return sum.ok ? null : sum.problem.message;
    },
  };

  const start: Field = {
    label: t`Starts on`,
    value: `${nameOf(board.squares[at])} (${at})`,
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
    RULE_SETS[setup.rules].fixed.money ? handicap : start,
  ];
}
