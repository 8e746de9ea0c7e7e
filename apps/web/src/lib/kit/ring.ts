/** A rectangle on the board, in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The sides of the board, in the order that a piece walks them from Go. */
const SIDES = ['bottom', 'left', 'top', 'right'] as const;

/** Where one square lies. A corner belongs to the side that it begins. */
export interface Cell extends Box {
  readonly side: (typeof SIDES)[number];
  readonly corner: boolean;
}

/** A whole board, laid out. */
export interface Ring {
  readonly cells: readonly Cell[];
  readonly centre: Box;
  /** The least width or height of any square. */
  readonly narrowest: number;
}

/** Squares narrower than this show no words. */
export const LEGIBLE = 52;

/** Lays any number of squares from 4 clockwise round a rectangle, with Go at the bottom right. */
export function layOutRing(size: number, width: number, height: number): Ring {
  const counts = countsBySide(size);
  const share = Math.min(0.19, Math.max(0.085, 1.6 / (counts[0] + 3.2)));
  const [depthX, depthY] = [Math.round(width * share), Math.round(height * share)];
  const centre = { x: depthX, y: depthY, width: width - 2 * depthX, height: height - 2 * depthY };
  const [right, bottom] = [width - depthX, height - depthY];
  const corners = { bottom: [right, bottom], left: [0, bottom], top: [0, 0], right: [right, 0] };

  const cells = SIDES.flatMap((side, turn): Cell[] => {
    const [x, y] = corners[side];
    const corner = { x, y, width: depthX, height: depthY, side, corner: true };
    const [across, down] = [centre.width / counts[turn], centre.height / counts[turn]];
    const along = (place: number): Partial<Box> =>
      ({
        bottom: { x: right - across * (place + 1), width: across },
        left: { y: bottom - down * (place + 1), height: down },
        top: { x: depthX + across * place, width: across },
        right: { y: depthY + down * place, height: down },
      })[side];
    const rest = Array.from({ length: counts[turn] }, (_, place) => ({
      ...corner,
      ...along(place),
      corner: false,
    }));
    return [corner, ...rest].map(onWholePixels);
  });
  return { cells, centre, narrowest: Math.min(...cells.map((cell) => Math.min(cell.width, cell.height))) };
}

/** Neighbours that meet between pixels show a seam. */
function onWholePixels(cell: Cell): Cell {
  const [x, y] = [Math.round(cell.x), Math.round(cell.y)];
  return {
    ...cell,
    x,
    y,
    width: Math.round(cell.x + cell.width) - x,
    height: Math.round(cell.y + cell.height) - y,
  };
}

/** The squares between the corners of each side. Odd ones go to the bottom and the top, where a screen has room. */
function countsBySide(size: number): number[] {
  const between = Math.max(0, size - SIDES.length);
  return [0, 2, 1, 3].map((rank) => Math.floor(between / 4) + (rank < between % 4 ? 1 : 0));
}

/** The middle and the diameter of one piece. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** Places some pieces in a box, as large as they can be without hiding one another. */
function spotsIn(box: Box, count: number, largest: number): Spot[] {
  const sizeWith = (columns: number): number =>
    Math.min(largest, box.width / columns, box.height / Math.ceil(count / columns));
  let columns = count;
  for (let fewer = count - 1; fewer >= 1; fewer--) {
    const evener = Math.ceil(count / fewer) === Math.ceil(count / columns);
    if (evener || sizeWith(fewer) > sizeWith(columns)) columns = fewer;
  }
  const size = sizeWith(columns);
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: box.x + box.width / 2 + ((place % columns) - (inRow - 1) / 2) * size,
      y: box.y + box.height / 2 + (row - (rows - 1) / 2) * size,
      size,
    };
  });
}

/** Where the pieces on a square stand: clear of its name and price while they are few, and all over it in a crowd. */
export function spotsOn(cell: Cell, count: number, narrowest: number): Spot[] {
  const largest = Math.max(17, Math.min(44, narrowest * (narrowest < LEGIBLE ? 0.78 : 0.48)));
  const clear = narrowest < LEGIBLE ? [] : spotsIn(clearPartOf(cell), count, largest);
  if (clear[0]?.size >= largest * 0.78) return clear;
  // On the narrowest boards a piece may overhang its square a little, rather than shrink to a dot.
  const [width, height] = [Math.max(cell.width - 2, largest), Math.max(cell.height - 2, largest)];
  const box = { x: cell.x + (cell.width - width) / 2, y: cell.y + (cell.height - height) / 2, width, height };
  return spotsIn(box, count, largest);
}

function clearPartOf({ x, y, width, height, side, corner }: Cell): Box {
  if (corner) return { x: x + 3, y: y + 3, width: width - 6, height: height * 0.68 };
  if (side === 'bottom' || side === 'top') return { x, y: y + height * 0.44, width, height: height * 0.38 };
  const left = side === 'left' ? x + width * 0.44 : x + width * 0.06;
  return { x: left, y: y + height * 0.44, width: width * 0.5, height: height * 0.54 };
}
