import { netWorth, type Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeJailCards, formatMoney, jailName, nameOf, shortMoney } from '@freehold/narration';
import { deedView, describePiece, groupsHeldBy } from '@freehold/views';
import { useState, type ReactElement } from 'react';
import { turned } from '../../../kit/forms/use-form.tsx';
import type { Draw } from '../../../kit/painter/surface.ts';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { useDialogKeys } from '../../../kit/screen/use-keys.ts';
import { beside, wrapped } from '../../../kit/text/block.ts';
import { fitted, joined, line, muted, spread, widthOf } from '../../../kit/text/line.ts';
import { describePlayedBy } from '../../captions.ts';
import { drawDeedName } from '../../phrase.ts';
import { badgeOf } from '../../seats.ts';
import { useGame } from '../game.ts';
import { conditionOf } from '../plan.ts';

/** Everything about one player, and keys to look at the next. */
export function Holdings(): ReactElement {
  const { view, actor, closeDialog } = useGame();
  const { state } = view;
  const [seat, setSeat] = useState<Seat>(actor ?? state.turn.seat);
  const step = (key: string): void =>
    setSeat(turned([...state.players.keys()], seat, ['left', 'h'].includes(key) ? -1 : 1));
  useDialogKeys(t`Players`, [
    { keys: ['left', 'right', 'tab', 'h', 'l'], label: t`another player`, run: step },
    { keys: ['escape', 'i', 'q', 'enter'], label: t`close`, run: closeDialog },
  ]);

  const { piece, bot, cash, at, inJail, jailCards, bankrupt } = state.players[seat];
  const facts = [
    bankrupt ? t`Bankrupt` : inJail ? t`In ${jailName(state)}` : t`On ${nameOf(state.board.squares[at])}`,
    state.rules.money && t`cash ${formatMoney(state, cash)}`,
    state.rules.money && t`net worth ${formatMoney(state, netWorth(state, seat))}`,
    jailCards.length > 0 && describeJailCards(state, jailCards.length),
  ];
  const draw: Draw = ({ width, height }) => {
    const head = wrapped(joined(facts, muted(' · ')), width);
    const deeds = groupsHeldBy(state, seat).flatMap(({ squares }) =>
      squares.map((square) => deedView(state, square)),
    );
    const columns = Math.max(1, Math.ceil(deeds.length / Math.max(1, height - head.length - 1)));
    const rentWidth = Math.max(7, ...deeds.map(({ rent }) => widthOf(shortMoney(state, rent)) + 1));
    const rows = deeds.map((deed) => {
      const rent = fitted(shortMoney(state, deed.rent), rentWidth, 'right');
      return spread(
        drawDeedName(state, deed.square),
        line(muted(conditionOf(deed)), rent),
        Math.floor((width + 2) / columns) - 2,
      );
    });
    const each = Math.ceil(rows.length / columns);
    const table = beside(
      Array.from({ length: columns }, (_, at) => rows.slice(at * each, (at + 1) * each)),
      2,
    );
    return rows.length > 0 ? [...head, spread('', muted(t`rent`), width), ...table] : head;
  };
  const note = muted(`${describePiece(piece)} · ${describePlayedBy(bot)}`);
  return <Dialog title={badgeOf(state, seat)} note={note} width={76} draw={draw} />;
}
