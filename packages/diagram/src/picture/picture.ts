import type { Chart } from '../graph.ts';
import { chartWords } from '../labels.ts';
import { cardsOf, withChildren, type Card, type Row } from './cards.ts';
import { LAYOUT_SETS } from './layouts.generated.ts';
import { layoutKey, type LayoutSet, type PanelLayout } from './layouts.ts';
import { SIZES } from './metrics.ts';
import { PANELS, type ChartView, type PanelName } from './view.ts';

/** A place in a picture. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of a picture, from its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A row in its place. If it is an arrow, `corners` runs from its right end to its target. */
export interface PlacedRow extends Row, Box {
  readonly corners: readonly Point[];
}

/** A card in its place. */
export interface PlacedCard extends Omit<Card, 'rows' | 'children'>, Box {
  readonly rows: readonly PlacedRow[];
}

/** One panel in its place. */
export interface PlacedPanel extends Box {
  readonly name: PanelName;
  readonly description: string;
}

/** One view of a chart, laid out. Groups come before the cards in them. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly panels: readonly PlacedPanel[];
  readonly cards: readonly PlacedCard[];
}

const PANEL_GAP = 10;

/** Lays out a view of a chart, by the smallest stored layout that has room for all of it. */
export function pictureOf(chart: Chart, view: ChartView): Picture {
  const set = LAYOUT_SETS.find(({ transitions }) =>
    chart.transitions.every(({ id }) => transitions.includes(id)),
  ) as LayoutSet;
  const layouts = PANELS.map((name) => set.panels[layoutKey(view, name, chart)]);
  const [turn, interruptions, game] = layouts.map(({ size }) => ({
    width: size[0] + 2 * SIZES.margin,
    height: size[1] + SIZES.panelTitle + SIZES.margin,
  }));
  const width = Math.max(turn.width, interruptions.width + PANEL_GAP + game.width);
  const lower = { y: turn.height + PANEL_GAP, height: Math.max(interruptions.height, game.height) };
  const boxes: Box[] = [
    { x: 0, y: 0, width, height: turn.height },
    { ...lower, x: 0, width: width - game.width - PANEL_GAP },
    { ...lower, x: width - game.width, width: game.width },
  ];
  const panels = PANELS.map((name, index) => ({
    ...boxes[index],
    name,
    description: chartWords(chart.states.find(({ id }) => id === name)?.description ?? ''),
  }));
  const cards = panels.flatMap(({ name, x, y }, index) => {
    const origin = { x: x + SIZES.margin, y: y + SIZES.panelTitle };
    return withChildren(cardsOf(chart, view, name)).map((card) => place(card, layouts[index], origin));
  });
  return { width, height: lower.y + lower.height, panels, cards };
}

function place({ children, ...card }: Card, layout: PanelLayout, origin: Point): PlacedCard {
  const [left, top, width, storedHeight] = layout.boxes[card.state.id];
  const x = left + origin.x;
  const y = top + origin.y;
  const height = children.length > 0 ? storedHeight : card.headHeight + card.rowsHeight;
  let rowTop = y + height - card.rowsHeight + 3;
  const rows = card.rows.map((row): PlacedRow => {
    const stored = row.link === 'arrow' ? layout.arrows[row.key] : [];
    const corners = stored.flatMap((value, index) =>
      index % 2 === 0 ? [{ x: value + origin.x, y: stored[index + 1] + origin.y }] : [],
    );
    const placed = { ...row, x, y: rowTop, width, corners: startingAt(rowTop + SIZES.row / 2, corners) };
    rowTop += row.height;
    return placed;
  });
  return { ...card, x, y, width, height, rows };
}

/** A row moves up when one above it is hidden, and the start of its arrow moves with it. */
function startingAt(y: number, corners: readonly Point[]): readonly Point[] {
  const [start, second, ...rest] = corners;
  if (!start || Math.abs(start.y - y) < 1) return corners;
  if (rest.length > 0) return [{ x: start.x, y }, { x: second.x, y }, ...rest];
  const x = start.x + 8;
  return [{ x: start.x, y }, { x, y }, { x, y: second.y }, second];
}
