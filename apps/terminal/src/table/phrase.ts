import { layoutOf, type Board, type SquareIndex } from '@freehold/engine';
import type { Phrase } from '@freehold/i18n';
import { colorOf } from './seats.ts';
import { line, strong, styled, type Line } from '../kit/text/line.ts';

/** A sentence, with each player in their colour and money in bold. */
export function drawPhrase(phrase: Phrase): Line {
  return line(
    ...phrase.map((part) => {
      if (part.kind === 'player') return styled(part.text, { color: colorOf(part.seat), bold: true });
      return part.kind === 'money' ? strong(part.text) : part.text;
    }),
  );
}

/** A deed's name after a patch of its group's colour. */
export function drawDeedName({ board }: { readonly board: Board }, square: SquareIndex): Line {
  const { groups, groupOf } = layoutOf(board);
  return line(styled('■ ', { color: groups[groupOf[square]].color }), board.squares[square].name);
}
