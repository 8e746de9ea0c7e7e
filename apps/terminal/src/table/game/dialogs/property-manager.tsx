import { groupOf, pending, type Seat, type DeedCommand, type SquareIndex } from '@freehold/engine';
import { asPhrase, say, t, type Phrase } from '@freehold/i18n';
import { describeLevel, formatMoney, levelsOn, money, nameOf, player } from '@freehold/narration';
import {
  businessOf,
  deedView,
  groupsHeldBy,
  planCommand,
  planGroupLevel,
  stakeOf,
  streetsToBuildOn,
  typicalRent,
  type Action,
  type Plan,
} from '@freehold/views';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { keyHint } from '../../../kit/keys/footer.ts';
import type { Binding } from '../../../kit/keys/key-table.ts';
import { drawList, useSelection } from '../../../kit/keys/use-selection.ts';
import type { Draw } from '../../../kit/painter/surface.ts';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { useKeys } from '../../../kit/screen/use-keys.ts';
import { filled, wrapped } from '../../../kit/text/block.ts';
import {
  fitted,
  joined,
  line,
  muted,
  repeated,
  spread,
  styled,
  widthOf,
  type Line,
} from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { drawDeedName, drawPhrase, drawWithPieces } from '../../phrase.ts';
import { useGame } from '../game.ts';
import { conditionOf } from '../plan.ts';
import { usePause } from '../use-pause.ts';
import { ConfirmPlan } from './confirm-plan.tsx';

const KEYS: Readonly<Record<DeedCommand['type'], Pick<Binding, 'keys' | 'label'>>> = {
  build: { keys: ['b'], label: t`build` },
  sell: { keys: ['s'], label: t`sell` },
  mortgage: { keys: ['m'], label: t`mortgage` },
  unmortgage: { keys: ['l'], label: t`lift` },
};

/** A player's deeds, to build on, sell from, mortgage and lift. It closes when the game turns to something else. */
export function PropertyManager({ seat }: { seat: Seat }): ReactElement {
  const { view, cursor, closeDialog, send, tell } = useGame();
  const { state } = view;
  usePause('move');
  const squares = groupsHeldBy(state, seat).flatMap((held) => held.squares);
  const [first] = useState(() => {
    const buildable = streetsToBuildOn(state, seat);
    const wanted =
      stakeOf(state).squares.find((square) => squares.includes(square)) ??
      (buildable.includes(cursor) ? cursor : (buildable[0] ?? cursor));
    return squares.indexOf(wanted);
  });
  const { index, bindings } = useSelection(squares.length, { first });
  const [asked, ask] = useState<{ question: Phrase; plan: Plan } | null>(null);
  const chosen: SquareIndex | undefined = squares[index];
  const actions = chosen === undefined ? [] : deedView(state, chosen).actions;

  const business = businessOf(state);
  const [opened] = useState({ business, wasAsked: view.deciding === seat });
  useLayoutEffect(() => {
    if (business !== opened.business && (opened.wasAsked || view.deciding !== null)) closeDialog();
  }, [business]);

  function levelGroup(level: number): void {
    const group = groupOf(state, squares[index]);
    const plan = planGroupLevel(state, seat, group, level);
    const [who, each] = [player(state, seat), describeLevel(level)];
    const [question, done] =
      level === 0
        ? [
            say`${who}: bring ${nameOf(group)} to no buildings?`,
            t`${nameOf(group)} has no buildings already.`,
          ]
        : [
            say`${who}: bring ${nameOf(group)} to ${each} each?`,
            t`${nameOf(group)} has ${each} each already.`,
          ];
    if (plan.commands.length > 0) ask({ question, plan });
    else tell(plan.stopsBecause ?? done);
  }
  const levels = chosen === undefined ? [] : levelsOn(state, chosen);
  const builds = levels.length > 1;
  const onKey = (key: string): boolean =>
    builds && /^\d$/.test(key) && Number(key) < levels.length && (levelGroup(levels[Number(key)]), true);
  const rents = squares.map((square) => widthOf(formatMoney(state, typicalRent(state, square))));
  const rentWidth = Math.max(7, ...rents) + 1;
  useKeys(
    t`Property`,
    [
      ...actions.map(({ command, label }) => ({
        ...KEYS[command.type],
        help: label,
        gives: command,
        run: () => send(command),
      })),
      {
        keys: [`0-${levels.length - 1}`],
        label: t`whole group`,
        help: t`type a level to build or sell the whole group to it`,
        when: builds,
        run: () => {},
      },
      ...bindings,
      { keys: ['escape', 'q', 'enter'], label: t`close`, run: closeDialog },
    ],
    { modal: true, onKey },
  );

  function drawDeed(square: SquareIndex, width: number): Line {
    const deed = deedView(state, square);
    const group = groupOf(state, square);
    const held = group.squares.filter((member) => state.owners[member] === seat).length;
    const share = styled(
      `${held}/${group.squares.length}`,
      held === group.squares.length ? STYLES.good : STYLES.muted,
    );
    const condition = styled(
      fitted(conditionOf(deed), Math.max(10, widthOf(t`mortgaged`) + 1)),
      deed.mortgaged ? STYLES.bad : STYLES.good,
    );
    const rent = line(muted(t`rent`), fitted(formatMoney(state, deed.rent), rentWidth, 'right'));
    return spread(
      drawDeedName(state, square),
      width > 50 ? line(share, '   ', condition, rent) : condition,
      width,
    );
  }
  function drawAction({ command, label, disabled }: Action<DeedCommand>): Line {
    const { keys } = KEYS[command.type];
    if (disabled) return muted(`${keys[0]} ${disabled}`);
    const { cash, deeds } = planCommand(state, command);
    const rent = deeds.find(({ square }) => square === command.square)?.rent;
    const action = asPhrase(command.type === 'sell' ? t`${label} for ${money(state, cash)}` : label);
    const told = rent ? say`${action}, and the rent is ${money(state, rent)}` : action;
    return line(
      keyHint({ keys, label: '' }),
      ...told.map((part) => (part === action[0] ? part.text : muted(part.text))),
    );
  }
  const draw: Draw = ({ width, height }) => {
    if (squares.length === 0) return [muted(t`No deeds yet.`)];
    const offers = actions.flatMap((action) => wrapped(drawAction(action), width, 2));
    const foot = { width, height: Math.max(3, Math.min(offers.length, height >> 1)) };
    return [
      ...drawList(squares, index, { width, height: height - 1 - foot.height }, (square) =>
        drawDeed(square, width - 2),
      ),
      repeated('─', width, STYLES.muted),
      ...filled(offers, foot),
    ];
  };
  const debt = pending(state, 'debt');
  const owed = debt?.debtor === seat && styled(t`owes ${money(state, debt.amount)}`, STYLES.bad);
  const cash = joined([owed, drawPhrase(say`cash ${money(state, state.players[seat].cash)}`)], '  ');
  const title = drawWithPieces(state, say`${player(state, seat)}: property`);
  return (
    <>
      <Dialog title={title} note={cash} width={76} draw={draw} />
      {asked && <ConfirmPlan {...asked} close={() => ask(null)} />}
    </>
  );
}
