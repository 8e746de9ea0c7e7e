import { layoutOf, type Board, type GameState, type SquareIndex } from '@freehold/engine';
import { tellingPart } from '@freehold/formats';
import type { Phrase } from '@freehold/i18n';
import { nameOf } from '@freehold/narration';
import { line, strong, styled, widthOf, type Line } from '../kit/text/line.ts';
import { STYLES, type Style } from '../kit/text/style.ts';
import { badgeOf, drawName } from './seats.ts';

/** A sentence, with each player in their colour and money in bold. */
export function drawPhrase(phrase: Phrase): Line {
  return line(
    ...phrase.map((part) => {
      if (part.kind === 'player') return drawName(part.text, part.seat);
      return part.kind === 'money' ? strong(part.text) : part.text;
    }),
  );
}

/** A title or a short row that names players, each after their piece. Its other words may have a style. */
export function drawWithPieces(state: GameState, phrase: Phrase, style: Style = STYLES.plain): Line {
  return line(
    ...phrase.map((part) => (part.kind === 'player' ? badgeOf(state, part.seat) : styled(part.text, style))),
  );
}

/** A deed's name after a patch of its group's colour. If it is wider than its room, it loses an opening such as Rue de. */
export function drawDeedName(
  { board }: { readonly board: Board },
  square: SquareIndex,
  room = Infinity,
): Line {
  const { groups, groupOf } = layoutOf(board);
  const name = nameOf(board.squares[square]);
  return line(
    styled('■ ', { color: groups[groupOf[square]].color }),
    widthOf(name) + 2 > room ? tellingPart(name) : name,
  );
}
