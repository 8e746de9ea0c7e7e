import type { SquareIndex } from '@freehold/engine';
import type { Size } from '../../kit/text/block.ts';

const NARROWEST_TILE = 4;
const WIDEST_TILE = 14;
const SHALLOWEST_ROW = 4;
const TALLEST_SIDE_TILE = 5;
/** The middle must hold a deed. */
const SMALLEST_MIDDLE: Size = { width: 20, height: 8 };

/** The tiles of a small board grow until its middle is this large. */
const AMPLE_MIDDLE: Size = { width: 40, height: 18 };

/** How a board is laid round a rectangle. Go is at the bottom right, and play runs clockwise. */
export interface RingShape extends Size {
  /** The squares of each edge as they are read, left to right or top to bottom. `null` pads an odd board. */
  readonly edges: Readonly<Record<'top' | 'bottom' | 'left' | 'right', readonly (SquareIndex | null)[]>>;
  /** A tile of the top or the bottom. */
  readonly tile: Size;
  readonly cornerWidth: number;
  /** The width of the left and the right. Their tiles share the middle's height. */
  readonly sideWidth: number;
  readonly middle: Size;
}

/** The ring nearest to a square that fits a room; `null` if none does. */
export function ringShapeFor(squares: number, room: Size): RingShape | null {
  const between = Math.ceil((squares - 4) / 2);
  const squarest = Math.ceil(between / 2);
  const choices = Array.from({ length: Math.max(0, between - 1) }, (_, index) => index + 1);
  for (const across of choices.sort((one, other) => Math.abs(one - squarest) - Math.abs(other - squarest))) {
    const shape = shapeWith(squares, across, between - across, room);
    if (shape) return shape;
  }
  return null;
}

/** The ring with so many squares between the corners, across and down. */
function shapeWith(squares: number, across: number, down: number, room: Size): RingShape | null {
  const evenWidth = Math.floor(room.width / (across + 2));
  const roomyWidth = Math.floor(room.width / (across + 3.2));
  const tileWidth = Math.min(
    Math.max(WIDEST_TILE, Math.ceil(AMPLE_MIDDLE.width / across)),
    roomyWidth >= 9 ? roomyWidth : evenWidth,
  );
  const { tileHeight, middleHeight } = heightsFor(
    down,
    Math.min(7, 4 + Math.ceil(tileWidth / 4)),
    room.height,
  );
  if (tileWidth < NARROWEST_TILE || tileHeight < SHALLOWEST_ROW || middleHeight < down) return null;

  const cornerWidth = Math.min(2 * WIDEST_TILE, Math.floor((room.width - across * tileWidth) / 2));
  const width = across * tileWidth + 2 * cornerWidth;
  const sideWidth = Math.max(
    Math.min(cornerWidth, (width - SMALLEST_MIDDLE.width - 2) >> 1),
    width < 60 ? 11 : 15,
  );
  const middle = { width: width - 2 * sideWidth, height: middleHeight };
  if (middle.width < SMALLEST_MIDDLE.width || middle.height < SMALLEST_MIDDLE.height) return null;

  const run = (first: number, count: number): (SquareIndex | null)[] =>
    Array.from({ length: count }, (_, index) => (first + index < squares ? first + index : null));
  return {
    width,
    height: middle.height + 2 * tileHeight,
    edges: {
      bottom: run(0, across + 2).reverse(),
      left: run(across + 2, down).reverse(),
      top: run(across + 2 + down, across + 2),
      right: run(2 * (across + 2) + down, down),
    },
    tile: { width: tileWidth, height: tileHeight },
    cornerWidth,
    sideWidth,
    middle,
  };
}

/** Shares a height between the two rows and the sides. Sides of single lines visit even; taller ones take all that is left. */
function heightsFor(
  down: number,
  deepestRow: number,
  height: number,
): Record<'tileHeight' | 'middleHeight', number> {
  const linesEach = Math.min(2, Math.floor((height - 2 * SHALLOWEST_ROW) / down));
  const tileHeight = Math.min(
    deepestRow,
    Math.floor((height - Math.max(down * linesEach, SMALLEST_MIDDLE.height)) / 2),
  );
  const left = Math.min(height - 2 * tileHeight, Math.max(down * TALLEST_SIDE_TILE, AMPLE_MIDDLE.height));
  return { tileHeight, middleHeight: linesEach < 2 ? down * linesEach : left };
}
