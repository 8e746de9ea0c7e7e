import type { Board, BoardName } from '@freehold/engine';
import { BOARD_CAPTIONS } from '@freehold/narration';

/** What a board is called on screen. */
export function boardLabel({ name }: Board): string {
  return Object.hasOwn(BOARD_CAPTIONS, name) ? BOARD_CAPTIONS[name as BoardName].label : name;
}
