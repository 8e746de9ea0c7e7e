import type { GameState, SquareIndex } from '@freehold/engine';
import { cardText, deckTitle, squareCard, type DeedRow } from '@freehold/narration';
import { boxed, wrapped, type Size } from '../../kit/text/block.ts';
import {
  clipped,
  fitted,
  line,
  muted,
  repeated,
  spread,
  strong,
  styled,
  widthOf,
  type Line,
} from '../../kit/text/line.ts';
import { onColor, STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../phrase.ts';

/** A square's deed, or what the square does. In a box if there is room, and cut to its essentials if there is not. */
export function drawDeedCard(state: GameState, square: SquareIndex, { width, height }: Size): Line[] {
  const { name, group, status, rents, costs } = squareCard(state, square);
  const heading = (room: number): Line[] =>
    wrapped(name, room).map((row) =>
      styled(fitted(row, room, 'center'), group ? onColor(group.color) : STYLES.selected),
    );
  const statusLines = (room: number): Line[] =>
    wrapped(drawPhrase(status), room).map((row) => fitted(row, room, 'center'));

  if (height === 1) return [clipped(line(strong(name), ' ', drawPhrase(status)), width)];

  const inside = width - 4;
  const table = (rows: readonly DeedRow[]): Line[] =>
    rows.length > 0 ? [repeated('─', inside, STYLES.muted), ...rows.map((row) => drawRow(row, inside))] : [];
  const whole = [...heading(inside), ...statusLines(inside), ...table(rents), ...table(costs)];
  if (inside >= 24 && whole.length + 2 <= height)
    return boxed(whole, { width, height: whole.length + 2 }, {});

  const top = [...heading(width), ...statusLines(width).slice(0, rents.length > 0 ? 2 : height)];
  const rows = [...rents, ...costs.slice(1)];
  // Of a street's rows, the doubled rent is the first to go, since it follows from the one above it.
  const isCrowded = top.length + rows.length > height && rents.length > 6;
  const kept = isCrowded ? rows.toSpliced(rents[1].current ? 0 : 1, 1) : rows;
  return [...top, ...kept.map((row) => drawRow(row, width))].slice(0, height);
}

function drawRow({ label, brief = label, value, current }: DeedRow, width: number): Line {
  const words = width < 26 || widthOf(label + value) + 3 > width ? brief : label;
  return current
    ? styled(spread(`▸ ${words}`, value, width), STYLES.accent)
    : spread(muted(words), value, width);
}

/** The card that the mover has just drawn, in a box; nothing if there is none. */
export function drawDrawnCard({ board, turn: { card } }: GameState, width: number): Line[] {
  if (!card) return [];
  const deck = board.decks.chance.includes(card) ? 'chance' : 'chest';
  const lines = wrapped(cardText(board, card), width - 4);
  const name = deckTitle(board, deck);
  const title = strong([name, name.split(' ').at(-1)].find((words) => widthOf(words) <= width - 6));
  return boxed(lines, { width, height: lines.length + 2 }, { title, style: STYLES.accent });
}
