import {
  groupOf,
  isOpenToAll,
  pending,
  type Seat,
  type SquareCommand,
  type SquareIndex,
} from '@freehold/engine';
import { describeLevel, formatMoney } from '@freehold/narration';
import {
  deedView,
  groupsHeldBy,
  planCommand,
  planGroupLevel,
  stakeOf,
  streetsToBuildOn,
  type Action,
  type Plan,
} from '@freehold/views';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { badgeOf } from '../../seats.ts';
import { keyHint } from '../../../kit/keys/footer.ts';
import { useKeys } from '../../../kit/screen/use-keys.ts';
import { listRow, useSelection } from '../../../kit/keys/use-selection.ts';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { useScreen } from '../../../kit/screen/use-screen.ts';
import type { Draw } from '../../../kit/painter/surface.ts';
import { filled, windowed } from '../../../kit/text/block.ts';
import { fitted, line, muted, repeated, spread, strong, styled, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { useGame } from '../game.ts';
import { drawDeedName } from '../../phrase.ts';
import { conditionOf } from '../plan.ts';
import { usePause } from '../use-pause.ts';
import { ConfirmPlan } from './confirm-plan.tsx';

const KEYS = { build: 'b', sell: 's', mortgage: 'm', unmortgage: 'l' } as const satisfies Record<
  SquareCommand['type'],
  string
>;

/** A player's deeds, to build on, sell from, mortgage and lift. It closes when the game turns to something else. */
export function PropertyManager({ seat }: { seat: Seat }): ReactElement {
  const { view, cursor, openDialog, send } = useGame();
  const { screens } = useScreen();
  const { state } = view;
  usePause('to move');
  const squares = groupsHeldBy(state, seat).flatMap((held) => held.squares);
  const [first] = useState(() => {
    const buildable = streetsToBuildOn(state, seat);
    const wanted =
      stakeOf(state).squares.find((square) => squares.includes(square)) ??
      (buildable.includes(cursor) ? cursor : (buildable[0] ?? cursor));
    return squares.indexOf(wanted);
  });
  const { index, bindings } = useSelection(squares.length, { first });
  const [asked, ask] = useState<{ question: string; plan: Plan } | null>(null);
  const chosen: SquareIndex | undefined = squares[index];
  const actions = chosen === undefined ? [] : deedView(state, chosen).actions;

  const business = isOpenToAll(state.wait) ? 'free' : state.wait?.to;
  const [opened] = useState({ business, wasAsked: view.deciding === seat });
  useLayoutEffect(() => {
    if (business !== opened.business && (opened.wasAsked || view.deciding !== null)) openDialog(null);
  }, [business]);

  function levelGroup(level: number): void {
    const group = groupOf(state, squares[index]);
    const plan = planGroupLevel(state, seat, group, level);
    const goal = level === 0 ? 'no buildings' : `${describeLevel(level)} each`;
    if (plan.commands.length > 0) ask({ question: `bring ${group.name} to ${goal}?`, plan });
    else screens.tell(plan.stopsBecause ?? `${group.name} has ${goal} already.`);
  }
  const isStreet = chosen !== undefined && state.layout.kinds[chosen] === 'street';
  const levels = `0-${state.rules.topLevel}`;
  useKeys(
    'Property',
    [
      ...actions.map(({ command, label }) => ({
        keys: [KEYS[command.type]],
        label: command.type === 'unmortgage' ? 'lift' : command.type,
        help: label,
        gives: command,
        run: () => send(command),
      })),
      {
        keys: [levels],
        label: 'whole group',
        help: 'type a level to build or sell the whole group to it',
        when: isStreet,
        run: () => {},
      },
      ...bindings,
      { keys: ['escape', 'q', 'enter'], label: 'close', run: () => openDialog(null) },
    ],
    {
      modal: true,
      onKey: (key) =>
        isStreet &&
        /^\d$/.test(key) &&
        Number(key) <= state.rules.topLevel &&
        (levelGroup(Number(key)), true),
    },
  );

  function drawDeed(square: SquareIndex, width: number): Line {
    const deed = deedView(state, square);
    const group = groupOf(state, square);
    const held = group.squares.filter((member) => state.owners[member] === seat).length;
    const share = styled(
      `${held}/${group.squares.length}`,
      held === group.squares.length ? STYLES.good : STYLES.muted,
    );
    const condition = styled(fitted(conditionOf(deed), 10), deed.mortgaged ? STYLES.bad : STYLES.good);
    const rent = line(muted('rent'), fitted(formatMoney(state, deed.rent), 8, 'right'));
    return spread(
      drawDeedName(state, square),
      width > 50 ? line(share, '   ', condition, rent) : condition,
      width,
    );
  }
  function drawAction({ command, label, disabled }: Action<SquareCommand>): Line {
    if (disabled) return muted(`${KEYS[command.type]} ${disabled}`);
    const { cash, deeds } = planCommand(state, command);
    const rent = deeds.find(({ square }) => square === command.square)?.rent;
    const price = command.type === 'sell' ? ` for ${formatMoney(state, cash)}` : '';
    return line(
      keyHint({ keys: [KEYS[command.type]], label: label + price }),
      !!rent && muted(`, and the rent is ${formatMoney(state, rent)}`),
    );
  }
  const draw: Draw = ({ width, height }) => {
    if (squares.length === 0) return [muted('No deeds yet.')];
    const rows = squares.map((square, at) => listRow(drawDeed(square, width - 2), at === index, width));
    return [
      ...windowed(rows, index, height - 4),
      repeated('─', width, STYLES.muted),
      ...filled(actions.map(drawAction), { width, height: 3 }),
    ];
  };
  const debt = pending(state, 'debt');
  const owed = debt?.debtor === seat && styled(`owes ${formatMoney(state, debt.amount)}  `, STYLES.bad);
  const cash = line(owed, 'cash ', strong(formatMoney(state, state.players[seat].cash)));
  return (
    <>
      <Dialog title={line(badgeOf(state, seat), ': property')} note={cash} width={76} draw={draw} />
      {asked && <ConfirmPlan seat={seat} {...asked} close={() => ask(null)} />}
    </>
  );
}
