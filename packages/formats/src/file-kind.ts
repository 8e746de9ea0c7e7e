import { boardFileShape } from './board/board-file-shape.ts';
import { positionFileShape } from './position/position-file-shape.ts';
import { peek } from './shape/collections.ts';
import { isMap, type Shape } from './shape/shape.ts';
import { closeTo } from './text/nearest.ts';

const KEYS_WEIGHED = 20;

/** Whether a file was meant as a board rather than a position, by which one's keys it has more of, misspelt or not. */
export function isMeantAsBoard(value: unknown): boolean {
  if (!isMap(value) || peek(value, 'players') !== undefined) return false;
  const typed = Object.keys(value).slice(0, KEYS_WEIGHED);
  const fit = ({ schema }: Shape<unknown>): number =>
    typed.filter((key) => closeTo(key, Object.keys(schema.properties as object)).length > 0).length;
  return (
    Boolean(peek(value, 'squares') ?? peek(value, 'extends')) || fit(boardFileShape) > fit(positionFileShape)
  );
}
