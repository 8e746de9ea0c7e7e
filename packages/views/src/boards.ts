import { BOARDS, type BoardName } from '@freehold/engine';
import { OWN_BOARD } from '@freehold/table';

/** The built-in boards in the order that they are offered: the language's own comes first. */
export function offeredBoards(): BoardName[] {
  return [...new Set([OWN_BOARD.name, ...Object.keys(BOARDS)])] as BoardName[];
}
