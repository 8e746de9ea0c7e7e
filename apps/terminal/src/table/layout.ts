import type { Size } from '../kit/text/block.ts';

/** The room that a screen has in a window of 80 by 24. */
const SMALLEST_FOR_A_RING: Size = { width: 80, height: 22 };
const NARROWEST_SIDE = 34;
const WIDEST_BOARD = 160;
const NARROWEST_FINISH = 80;

/** How a screen is shared between the board, or the finish, and the column of panels. */
export interface ScreenLayout {
  /** The window is small, so the panels are under a strip of squares rather than beside a ring. */
  readonly isStacked: boolean;
  readonly main: Size;
  readonly side: Size;
}

/** The layout for a screen's room. A finish takes all of it unless there is plenty; the panels keep the rows that they need. */
export function layoutFor({ width, height }: Size, showsFinish = false, panelRows = 4): ScreenLayout {
  const isStacked = width < SMALLEST_FOR_A_RING.width || height < SMALLEST_FOR_A_RING.height;
  if (isStacked) {
    const top = showsFinish ? height : stackedBoardHeight({ width, height }, panelRows);
    return { isStacked, main: { width, height: top }, side: { width, height: height - top } };
  }
  const wanted = Math.max(NARROWEST_SIDE, Math.min(Math.floor(width / 3), 56), width - WIDEST_BOARD);
  const side = showsFinish && width - wanted < NARROWEST_FINISH ? 0 : wanted;
  return { isStacked, main: { width: width - side, height }, side: { width: side, height } };
}

/** A tall window has room for a ring above the panels, and any other for a strip. */
function stackedBoardHeight({ width, height }: Size, panelRows: number): number {
  if (width >= 46 && height >= 36) return Math.min(height - 14, Math.max(22, width >> 1));
  const strip = height < 20 ? 6 : 8;
  return height - strip >= panelRows ? strip : 0;
}
