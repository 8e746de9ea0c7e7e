import type { Board, SquareIndex } from '@freehold/engine';
import type { Shape } from './shapes.ts';

/** The money of the children's board. */
const STAR = '★';

let pictures: Readonly<Record<string, readonly Shape[]>> | undefined = $state.raw();
let isAsked = false;

/** A square's own picture, on the children's board or one made from it. They are fetched when first asked for. */
export function pictureOf(board: Board, square: SquareIndex): readonly Shape[] | undefined {
  if (board.currency !== STAR) return undefined;
  if (!isAsked) {
    isAsked = true;
    // Without its pictures, the board is still drawn in words.
    import('./playground-art.ts').then(
      ({ PICTURES }) => (pictures = PICTURES),
      () => {},
    );
  }
  const { name } = board.squares[square];
  return pictures && Object.hasOwn(pictures, name) ? pictures[name] : undefined;
}
