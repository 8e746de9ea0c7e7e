import { bankStock, isStep, type FactOf, type GameRecord, type GameState } from '@freehold/engine';
import { describeBoardName, countOf, formatMoney, RULE_SET_CAPTIONS } from '@freehold/narration';
import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { Panel } from '../screen/pane.tsx';
import { useStage } from '../screen/stage.ts';
import { inBigLetters } from '../text/big-letters.ts';
import { beside, centered, type Size } from '../text/block.ts';
import { joined, line, muted, type Line } from '../text/line.ts';
import { drawBoard, type DrawMiddle } from './board.ts';
import { drawDeedCard, drawDrawnCard } from './deed-card.ts';
import { drawDice, drawSmallDice } from './dice.ts';
import { nameOf } from './seats.ts';
import type { Scene } from './tile.ts';

const DEED_WIDTH = 32;
/** The height that the name, the dice and the deed need. */
const MIDDLE_HEIGHT = 25;
const STEPS_SEARCHED_FOR_A_ROLL = 200;

type Rolled = FactOf<'rolled'>;

/** The latest roll of a record, if it was not long ago. */
export function latestRoll({ entries }: GameRecord): Rolled | null {
  for (const entry of entries.slice(-STEPS_SEARCHED_FOR_A_ROLL).reverse()) {
    const rolled = isStep(entry) && entry.facts.findLast((fact) => fact.type === 'rolled');
    if (rolled) return rolled;
  }
  return null;
}

type BoardPanelProps = BoxProps &
  Omit<Scene, 'display'> & {
    readonly rolled?: Rolled | null;
    /** Fills what a large board's middle has to spare. */
    readonly drawSpare?: DrawMiddle;
  };

/** The board in a panel, with the dice and the deed under the cursor in its middle. */
export function BoardPanel({
  state,
  cursor,
  moving,
  notes,
  rolled = null,
  drawSpare,
  ...layout
}: BoardPanelProps): ReactElement {
  const { display } = useStage().area;
  const scene = { state, display, cursor, moving, notes };
  const { board, rules, round } = state;
  const drawAll: DrawMiddle = (room) => {
    const spare = { width: room.width - 8, height: room.height - MIDDLE_HEIGHT - 1 };
    const extra = spare.height >= 10 && spare.width >= 50 ? (drawSpare?.(spare) ?? []) : [];
    if (extra.length === 0) return drawMiddle(scene, rolled, room);
    return [
      ...drawMiddle(scene, rolled, { ...room, height: MIDDLE_HEIGHT }),
      ...centered(extra, { ...room, height: spare.height }),
    ];
  };
  return (
    <Panel
      {...layout}
      padding={0}
      title={`Round ${round}${rules.maxRounds === null ? '' : ` of ${rules.maxRounds}`}`}
      note={muted(`${describeBoardName(board.name)} · ${RULE_SET_CAPTIONS[rules.name].label}`)}
      footnote={joined([rolled && drawSmallDice(rolled.dice, display), muted(describeBank(state))], '  ')}
      draw={(area) => drawBoard(scene, area, drawAll)}
    />
  );
}

function describeBank(state: GameState): string {
  const stocks = (['house', 'hotel'] as const).flatMap((building) => {
    const stock = bankStock(state, building);
    return Number.isFinite(stock) ? [countOf(stock, building)] : [];
  });
  return [...stocks, ...(state.rules.freeParkingPot ? [`pot ${formatMoney(state, state.pot)}`] : [])].join(
    ' · ',
  );
}

function drawMiddle({ state, cursor, display }: Scene, rolled: Rolled | null, room: Size): Line[] {
  const square = cursor ?? state.players[state.turn.seat].at;
  if (room.width < DEED_WIDTH + 4 || room.height < 18) {
    const width = Math.min(DEED_WIDTH + 8, room.width - 2);
    const isOnCard = square === state.players[state.turn.seat].at && state.layout.groupOf[square] < 0;
    const card = isOnCard ? drawDrawnCard(state, width) : [];
    const fits = card.length > 0 && card.length <= room.height;
    return centered(fits ? card : drawDeedCard(state, square, { ...room, width }), room);
  }

  const isWide = room.width >= 2 * DEED_WIDTH + 8;
  const dice = rolled
    ? [...drawDice(rolled.dice, display), line(nameOf(state, rolled.seat), muted(' rolled'))]
    : [];
  const card = drawDrawnCard(state, isWide ? DEED_WIDTH : Math.min(room.width - 4, 44));
  const deed = drawDeedCard(state, square, { width: DEED_WIDTH, height: room.height });
  const logo = (inBigLetters('Freehold', room.width - 4, display) ?? []).map(muted);
  if (isWide) {
    const column = (lines: Line[], width: number): Line[] =>
      centered(lines, { width, height: Math.max(18, deed.length) });
    const both =
      dice.length === 0
        ? column(deed, DEED_WIDTH)
        : beside(
            [
              column([...dice, [], ...card], Math.max(DEED_WIDTH, 11 * state.rules.dice)),
              column(deed, DEED_WIDTH),
            ],
            4,
          );
    return centered(room.height >= both.length + logo.length + 3 ? [...logo, [], ...both] : both, room);
  }
  // What is above the deed keeps its height, so that the deed does not jump about.
  const above = room.height >= 24 ? (card.length > 0 ? card : dice.length > 0 ? dice : logo) : [];
  const aboveHeight = room.height >= 24 ? Math.max(7, above.length) : 0;
  const below = { ...room, height: Math.min(18, room.height - aboveHeight) };
  return centered([...centered(above, { ...room, height: aboveHeight }), ...centered(deed, below)], room);
}
