import type { SquareIndex } from '@freehold/engine';
import { beside, centered, filled, type Size } from '../../kit/text/block.ts';
import { line, type Line, type Text } from '../../kit/text/line.ts';
import { ringShapeFor, type RingShape } from './ring-shape.ts';
import { drawTile, type Facing, type BoardView } from './tile.ts';

const STRIP_TILE: Size = { width: 11, height: 5 };

/** Fills the middle of a ring, or the room under a strip. */
export type DrawMiddle = (room: Size) => readonly Text[];

/** The board in a room: as a ring if one fits, and otherwise as a strip of squares around the mover. */
export function drawBoard(view: BoardView, room: Size, drawMiddle: DrawMiddle = () => []): Line[] {
  const shape = ringShapeFor(view.state.layout.size, room);
  if (shape) return centered(drawRing(view, shape, drawMiddle), room);
  const strip = drawStrip(view, {
    width: room.width,
    height: Math.max(4, Math.min(room.height, STRIP_TILE.height)),
  });
  const rest = { width: room.width, height: room.height - strip.length };
  return [
    ...centered(strip, { ...room, height: strip.length }),
    ...(rest.height > 0 ? filled(drawMiddle(rest), rest) : []),
  ];
}

function drawRing(view: BoardView, shape: RingShape, drawMiddle: DrawMiddle): Line[] {
  const { edges, tile, cornerWidth, sideWidth, middle } = shape;
  const across = (squares: RingShape['edges']['top'], facing: Facing): Line[] =>
    beside(
      squares.map((square, at) => {
        const isCorner = at === 0 || at === squares.length - 1;
        return drawTile(view, square, isCorner ? { ...tile, width: cornerWidth } : tile, facing, at === 0);
      }),
    );
  const down = (squares: RingShape['edges']['left'], facing: Facing): Line[] => {
    // Spare lines go to the deeds first, which have more to show.
    const isDeed = (at: number): number => Number(view.state.layout.groupOf[squares[at] ?? -1] >= 0);
    const taller = [...squares.keys()]
      .sort((one, other) => isDeed(other) - isDeed(one))
      .slice(0, middle.height % squares.length);
    const least = Math.floor(middle.height / squares.length);
    return squares.flatMap((square, at) =>
      drawTile(view, square, { width: sideWidth, height: least + Number(taller.includes(at)) }, facing),
    );
  };
  const [left, right] = [down(edges.left, 'right'), down(edges.right, 'left')];
  return [
    ...across(edges.top, 'down'),
    ...filled(drawMiddle(middle), middle).map((row, at) => line(left[at], row, right[at])),
    ...across(edges.bottom, 'up'),
  ];
}

/** Play runs to the right, and more is shown of what lies ahead than of what lies behind. */
function drawStrip(view: BoardView, { width, height }: Size): Line[] {
  const { state, cursor, moving } = view;
  const { size } = state.layout;
  const focus: SquareIndex = moving?.at ?? cursor ?? state.players[state.turn.seat].at;
  const count = Math.max(1, Math.min(size, Math.round(width / STRIP_TILE.width)));
  const tile = { width: Math.max(4, Math.min(2 * STRIP_TILE.width, Math.floor(width / count))), height };
  const first = focus - Math.floor(count / 3) + size;
  return beside(
    Array.from({ length: count }, (_, at) => drawTile(view, (first + at) % size, tile, 'up', at === 0)),
  );
}
