import {
  atScale,
  MAX_AMOUNT,
  NO_ITEMS,
  rivalsOf,
  type GameState,
  type Items,
  type Seat,
} from '@freehold/engine';
import { formatNumber, say, t, textOf } from '@freehold/i18n';
import { formatMoney, player } from '@freehold/narration';
import type { Table } from '@freehold/table';
import { draftCommand, draftProblem, newDraft, tradeSides, type TradeDraft } from '@freehold/views';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { turned } from '../../../kit/forms/use-form.tsx';
import { drawList, useSelection } from '../../../kit/keys/use-selection.ts';
import type { Draw } from '../../../kit/painter/surface.ts';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { useKeys } from '../../../kit/screen/use-keys.ts';
import { beside, filled, flowed, wrapped } from '../../../kit/text/block.ts';
import {
  clipped,
  line,
  muted,
  repeated,
  spread,
  styled,
  widthOf,
  type Line,
} from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { drawPhrase } from '../../phrase.ts';
import { badgeOf } from '../../seats.ts';
import { useGame } from '../game.ts';
import { usePause } from '../use-pause.ts';
import { drawConsequences, drawTradeRow, rowsOf, toggled } from './rows.ts';
import { useSuggestion } from './use-suggestion.ts';
import { useTradeShifts } from './use-trade-shifts.ts';

const SIDES = ['give', 'get'] as const;
const CASH_STEP = 10;

/** Each table's last draft, so that an offer that was rejected or put aside need not be written again. */
const lastDrafts = new WeakMap<Table, { draft: TradeDraft; deedMoves: number }>();

/** Writes an offer, or with `counter` an answer to one: what each side gives, and what that would mean. */
export function TradeComposer({ seat, counter }: { seat: Seat; counter?: TradeDraft }): ReactElement {
  const { table, view, cursor, closeDialog, send, tell } = useGame();
  const { state } = view;
  usePause('move');
  const [draft, setDraft] = useState(() => counter ?? firstDraft(table, state, seat, cursor));
  const [side, setSide] = useState<(typeof SIDES)[number]>('give');
  useLayoutEffect(() => {
    if (!draft.counter) lastDrafts.set(table, { draft, deedMoves: state.deedMoves });
  }, [draft]);

  const givers = { give: draft.from, get: draft.to };
  const rows = {
    give: rowsOf(state, draft.from, draft.to, draft.give),
    get: rowsOf(state, draft.to, draft.from, draft.get),
  };
  const { index, bindings } = useSelection(rows[side].length);
  const row = rows[side][index];
  const items = draft[side];
  const problem = draftProblem(state, draft);
  const rivals = rivalsOf(state, seat);
  const shifts = useTradeShifts(draft);
  const suggestion = useSuggestion(draft, setDraft);

  /** The side as it was last typed into. Digits add to that one alone, and replace any sum that was there before. */
  const typedInto = useRef<Items | null>(null);
  const change = (changed: Items): void => setDraft({ ...draft, [side]: changed });
  function setCash(cash: number, isTyped = false): void {
    const changed = { ...items, cash: Math.max(0, Math.min(cash, MAX_AMOUNT)) };
    typedInto.current = isTyped ? changed : null;
    change(changed);
  }
  function toggle(): void {
    if (row.kind === 'cash') tell(t`Type an amount, or use + and -.`);
    else if (row.kind === 'deed' && row.disabled && !items.squares.includes(row.square)) tell(row.disabled);
    else change(toggled(items, row));
  }
  function offer(): void {
    if (problem) return tell(problem);
    closeDialog();
    send(draftCommand(draft));
  }
  const onKey = (key: string): boolean =>
    /^\d$/.test(key) &&
    (setCash((typedInto.current === items ? items.cash * 10 : 0) + Number(key), true), true);
  useKeys(
    t`Trade`,
    [
      {
        keys: ['space', 'enter'],
        label: t`tick`,
        help: t`put a deed or a card in, or take it out`,
        run: toggle,
      },
      { keys: ['0-9'], label: t`cash`, help: t`type the cash of this side`, run: () => {} },
      {
        keys: ['tab', 'left', 'right', 'h', 'l'],
        label: t`side`,
        help: t`go to the other side`,
        run: () => ((typedInto.current = null), setSide(turned(SIDES, side, 1))),
      },
      {
        keys: ['p'],
        label: t`partner`,
        help: t`trade with the next player`,
        when: !draft.counter && rivals.length > 1,
        run: () => setDraft({ ...draft, to: turned(rivals, draft.to, 1), get: NO_ITEMS }),
      },
      { keys: ['s'], label: t`send`, help: t`send the offer`, run: offer },
      suggestion.binding,
      { keys: ['escape', 'q'], label: t`close`, run: closeDialog },
      shifts.binding,
      ...bindings,
      {
        keys: ['+', '-', '='],
        label: t`change the cash by ${formatNumber(atScale(state.layout, CASH_STEP))}`,
        shown: 'help',
        run: (key) => setCash(items.cash + (key === '-' ? -1 : 1) * atScale(state.layout, CASH_STEP)),
      },
      {
        keys: ['backspace'],
        label: t`rub out a digit`,
        shown: 'help',
        run: () => setCash(Math.floor(items.cash / 10), true),
      },
      {
        keys: ['x'],
        label: t`clear`,
        help: t`empty the offer`,
        run: () => setDraft({ ...draft, give: NO_ITEMS, get: NO_ITEMS }),
      },
    ],
    { modal: true, onKey },
  );

  const draw: Draw = ({ width, height }) => {
    const sides = tradeSides(state, draft);
    const verdict = problem ? muted(problem) : styled(t`Ready: s sends it.`, STYLES.good);
    const effects = sides.flatMap((one) => drawConsequences(state, one));
    const below = [
      ...filled(flowed(effects, width), { width, height: height < 16 ? 1 : 2 }),
      ...(suggestion.why ? wrapped(drawPhrase(suggestion.why), width) : shifts.draw(width)),
      ...filled(wrapped(verdict, width), { width, height: 2 }),
    ];
    const column = {
      width: (width - 2) >> 1,
      height: Math.min(height - below.length - 2, Math.max(6, rows.give.length, rows.get.length)),
    };
    const columns = SIDES.map((one, at): Line[] => {
      const drawn = drawList(rows[one], one === side ? index : -1, column, (each) =>
        drawTradeRow(state, givers[one], draft[one], each, column.width - 2),
      );
      const left = muted(t`cash after: ${formatMoney(state, sides[at].cashAfter)}`);
      const room = column.width - widthOf(left) - 1;
      const heading = spread(drawGiver(state, givers[one], room), left, column.width);
      return [heading, ...filled(drawn, column)];
    });
    return [...beside(columns, 2), repeated('─', width, STYLES.muted), ...below];
  };
  const [from, to] = [player(state, seat), player(state, draft.to)];
  const title = drawPhrase(draft.counter ? say`${from} counters ${to}` : say`${from} trades with ${to}`);
  return <Dialog title={title} width={92} draw={draw} />;
}

/** The heading of one side. Where room is short, the name gives way. */
function drawGiver(state: GameState, seat: Seat, width: number): Line {
  const heading = say`${player(state, seat)} gives`;
  const words = widthOf(textOf(heading)) - widthOf(state.players[seat].name);
  return line(
    ...heading.map(({ kind, text }) =>
      kind === 'player' ? clipped(badgeOf(state, seat), width - words) : text,
    ),
  );
}

/** The draft that was put aside, while no deed has moved since; or else an empty one to the owner under the cursor. */
function firstDraft(table: Table, state: GameState, seat: Seat, cursor: number): TradeDraft {
  const rivals = rivalsOf(state, seat);
  const last = lastDrafts.get(table);
  if (last?.draft.from === seat && last.deedMoves === state.deedMoves && rivals.includes(last.draft.to))
    return last.draft;
  return newDraft(seat, rivals.includes(state.owners[cursor]) ? state.owners[cursor] : rivals[0]);
}
