import { chartWords } from '../labels.ts';
import { keyWidth, SIZES, stubWidth, textWidth } from '../picture/metrics.ts';
import type { Box, Picture, PlacedCard, PlacedPanel, PlacedRow, Point } from '../picture/picture.ts';
import { HUBS } from '../picture/view.ts';
import { STYLE } from './svg-style.ts';

const RADIUS = 7;
const TIP = 7;

function escape(words: string): string {
  return words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function text(kind: string, x: number, y: number, words: string): string {
  return `<text class="${kind}" x="${x}" y="${y}">${escape(words)}</text>`;
}

function rectangle(kind: string, { x, y, width, height }: Box, radius: number): string {
  return `<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"/>`;
}

function path(kind: string, outline: string): string {
  return `<path class="${kind}" d="${outline}"/>`;
}

function drawPanel(panel: PlacedPanel): string {
  const x = panel.x + SIZES.margin;
  const afterTitle = x + textWidth(panel.name, SIZES.title, true) + 10;
  return [
    `<g data-panel="${panel.name}">${rectangle('panel', panel, 12)}`,
    text('title', x, panel.y + 22, panel.name),
    `${text('quiet', afterTitle, panel.y + 22, panel.description)}</g>`,
  ].join('');
}

function drawLink({ link, target, x, y, width }: PlacedRow): string {
  const right = x + width - SIZES.inset + 2;
  if (link === 'arrow') return '';
  if (link === 'loop') return path('mark', `M${right - 10} ${y + 7}a4.2 4.2 0 1 1 -.6 4.5m0 -7.5v3.6h3.6`);
  const label = { x: right - stubWidth(target), y: y + 2, width: stubWidth(target), height: SIZES.row - 4 };
  return [
    rectangle(HUBS.includes(target) ? `stub ${target}` : 'stub', label, 8),
    path('mark', `M${label.x + 7} ${y + 7}l3 3l-3 3`),
    text('target', label.x + 14, y + 14, target),
  ].join('');
}

function drawRow(row: PlacedRow): string {
  const { label, isCommand, note, y } = row;
  const x = row.x + SIZES.inset;
  const key = { x: x - 2, y: y + 1.5, width: keyWidth(label), height: SIZES.row - 3 };
  return [
    `<g class="row" data-transitions="${row.transitions.join(' ')}">`,
    rectangle('band', { ...row, x: row.x + 2, width: row.width - 4 }, 4),
    isCommand
      ? rectangle('key', key, 4) + text('command', x + 2, y + 14, label)
      : text('choice', x, y + 14, label),
    note && text('note', x, y + SIZES.row + 10, note),
    `${drawLink(row)}</g>`,
  ].join('');
}

/** The sign at the right of a title: a plus or a minus on a group, and a bull's-eye on the end. */
function drawSign({ state, folded, x, y, width }: PlacedCard): string {
  const centre = `M${x + width - 15} ${y + SIZES.header / 2}`;
  if (state.kind === 'group') return path('mark', `${centre}m-4.5 0h9${folded ? 'm-4.5 -4.5v9' : ''}`);
  if (state.kind !== 'final') return '';
  return path(
    'mark',
    `${centre}m-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0m4.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0`,
  );
}

function drawCard(card: PlacedCard): string {
  const { state, folded, notes, rows, x, y, width } = card;
  const isOpenGroup = state.kind === 'group' && !folded;
  const waits = !isOpenGroup && rows.some(({ isCommand }) => isCommand);
  const kinds = [
    'card',
    isOpenGroup && 'open',
    folded && 'folded',
    waits && 'waits',
    HUBS.includes(state.id) && state.id,
  ];
  const corner = (across: number, down: number): string =>
    `a${RADIUS} ${RADIUS} 0 0 1 ${across * RADIUS} ${down * RADIUS}`;
  const side = SIZES.header - RADIUS;
  return [
    `<g class="${kinds.filter(Boolean).join(' ')}" data-state="${state.id}"><title>${escape(chartWords(state.description))}</title>`,
    folded ? rectangle('body behind', { ...card, x: x + 3, y: y + 3 }, RADIUS) : '',
    rectangle('body', card, RADIUS),
    path(
      'head',
      `M${x} ${y + SIZES.header}v${-side}${corner(1, -1)}h${width - 2 * RADIUS}${corner(1, 1)}v${side}z`,
    ),
    rows.length > 0 ? path('rule', `M${x + 1} ${rows[0].y - 3}h${width - 2}`) : '',
    text('title', x + SIZES.inset, y + 19, state.id),
    drawSign(card),
    ...notes.map((note, line) =>
      text('note', x + SIZES.inset, y + SIZES.header + (line + 1) * SIZES.line, note),
    ),
    ...rows.map(drawRow),
    '</g>',
  ].join('');
}

/** The point at most `distance` from a corner, on the way to the next, and never past halfway. */
function towards(from: Point, to: Point, distance: number): string {
  const step = (gap: number): number => Math.sign(gap) * Math.min(distance, Math.abs(gap) / 2);
  return `${from.x + step(to.x - from.x)} ${from.y + step(to.y - from.y)}`;
}

function drawArrow({ corners, transitions, target }: PlacedRow): string {
  const end = corners[corners.length - 1];
  const bends = corners.slice(1, -1).map((corner, index) => {
    return `L${towards(corner, corners[index], 6)}Q${corner.x} ${corner.y} ${towards(corner, corners[index + 2], 6)}`;
  });
  return [
    `<g class="arrow" data-transitions="${transitions.join(' ')}" data-target="${target}">`,
    path('shaft', `M${corners[0].x} ${corners[0].y}${bends.join('')}L${end.x - 3} ${end.y}`),
    `${path('tip', `M${end.x} ${end.y}l${-TIP} -4v8z`)}</g>`,
  ].join('');
}

/**
 * The inside of an `<svg class="statechart">`, in two layers so that an app can draw between them. Cards carry
 * `data-state`, and rows and arrows `data-transitions`.
 */
export function drawPicture({ panels, cards }: Picture): { backdrop: string; foreground: string } {
  const arrows = cards.flatMap(({ rows }) => rows.filter(({ link }) => link === 'arrow'));
  return {
    backdrop: [`<style>\n${STYLE}\n</style>`, ...panels.map(drawPanel)].join('\n'),
    foreground: [...cards.map(drawCard), ...arrows.map(drawArrow)].join('\n'),
  };
}

/** A picture as an SVG file, which follows its viewer's light or dark scheme. */
export function formatSvg(picture: Picture): string {
  const { width, height } = picture;
  const { backdrop, foreground } = drawPicture(picture);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="statechart" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Figtree, 'Helvetica Neue', Arial, sans-serif" style="color-scheme:light dark">`,
    '<title>The turn statechart of Freehold</title>',
    backdrop,
    foreground,
    '</svg>\n',
  ].join('\n');
}
