import { hasPot, type FactOf, type GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import {
  describeBoardName,
  describeRound,
  describeStock,
  RULE_SET_CAPTIONS,
  shortMoney,
} from '@freehold/narration';
import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { Panel } from '../../kit/screen/pane.tsx';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { centered } from '../../kit/text/block.ts';
import { joined, muted } from '../../kit/text/line.ts';
import { drawBoard, type DrawMiddle } from './board.ts';
import { drawSmallDice } from './dice.ts';
import { drawMiddle } from './middle.ts';
import type { BoardView } from './tile.ts';

/** The height that the name, the dice and the deed need. */
const MIDDLE_HEIGHT = 25;

type BoardPanelProps = BoxProps &
  Omit<BoardView, 'display'> & {
    readonly rolled?: FactOf<'rolled'> | null;
    /** Fills what a large board's middle has to spare. */
    readonly drawSpare?: DrawMiddle;
  };

/** The board in a panel, with the dice and the deed under the cursor in its middle. */
export function BoardPanel({
  state,
  cursor,
  moving,
  notes,
  routes,
  rolled = null,
  drawSpare,
  ...layout
}: BoardPanelProps): ReactElement {
  const { display } = useScreen().area;
  const view = { state, display, cursor, moving, notes, routes };
  const { board, rules } = state;
  const drawAll: DrawMiddle = (room) => {
    const spare = { width: room.width - 8, height: room.height - MIDDLE_HEIGHT - 1 };
    const extra = spare.height >= 10 && spare.width >= 50 ? (drawSpare?.(spare) ?? []) : [];
    if (extra.length === 0) return drawMiddle(view, rolled, room);
    return [
      ...drawMiddle(view, rolled, { ...room, height: MIDDLE_HEIGHT }),
      ...centered(extra, { ...room, height: spare.height }),
    ];
  };
  return (
    <Panel
      {...layout}
      padding={0}
      title={describeRound(state)}
      note={muted(`${describeBoardName(board.name)} · ${RULE_SET_CAPTIONS[rules.name].label}`)}
      footnote={joined([rolled && drawSmallDice(rolled, display), muted(describeBank(state))], '  ')}
      draw={(area) => drawBoard(view, area, drawAll)}
    />
  );
}

function describeBank(state: GameState): string {
  const pot = hasPot(state.rules) ? [t`pot ${shortMoney(state, state.pot)}`] : [];
  return [...describeStock(state), ...pot].join(' · ');
}
