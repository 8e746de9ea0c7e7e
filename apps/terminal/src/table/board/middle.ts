import type { FactOf } from '@freehold/engine';
import { say, t } from '@freehold/i18n';
import { player } from '@freehold/narration';
import { inBigLetters } from '../../kit/text/big-letters.ts';
import { beside, centered, type Size } from '../../kit/text/block.ts';
import { muted, type Line } from '../../kit/text/line.ts';
import { drawPhrase } from '../phrase.ts';
import { drawDeedCard, drawDrawnCard } from './deed-card.ts';
import { drawDice } from './dice.ts';
import type { BoardView } from './tile.ts';

const [DEED_WIDTH, DEED_HEIGHT] = [32, 18];

/** The middle of the board: the deed under the cursor and, with room for them, the dice and the card last drawn. */
export function drawMiddle(
  { state, cursor, display }: BoardView,
  rolled: FactOf<'rolled'> | null,
  room: Size,
): Line[] {
  const { at } = state.players[state.turn.seat];
  const square = cursor ?? at;
  // Where the mover stands on the square that they drew a card at, the card says more than the square does.
  const isOnCard = square === at && state.layout.groupOf[square] < 0;
  const deedOrCard = (size: Size): Line[] => {
    const card = isOnCard ? drawDrawnCard(state, size.width) : [];
    return card.length > 0 && card.length <= size.height ? card : drawDeedCard(state, square, size);
  };
  if (room.width < DEED_WIDTH + 4 || room.height < DEED_HEIGHT) {
    return centered(
      deedOrCard({ ...room, width: Math.min(room.height < 3 ? Infinity : DEED_WIDTH + 8, room.width - 2) }),
      room,
    );
  }

  const isWide = room.width >= 2 * DEED_WIDTH + 8;
  const dice = rolled
    ? [...drawDice(rolled, display), muted(drawPhrase(say`${player(state, rolled.seat)} rolled`))]
    : [];
  const card = isOnCard ? [] : drawDrawnCard(state, isWide ? DEED_WIDTH : Math.min(room.width - 4, 44));
  const deed = deedOrCard({ width: DEED_WIDTH, height: room.height });
  const logo = (inBigLetters(t`Freehold`, room.width - 4, display) ?? []).map(muted);
  if (isWide) {
    const column = (lines: Line[], width = DEED_WIDTH): Line[] =>
      centered(lines, { width, height: Math.max(DEED_HEIGHT, deed.length) });
    const throws = rolled
      ? [column([...dice, [], ...card], Math.max(DEED_WIDTH, 11 * state.rules.dice))]
      : [];
    const both = beside([...throws, column(deed)], 4);
    return centered(room.height >= both.length + logo.length + 3 ? [...logo, [], ...both] : both, room);
  }
  if (room.height < DEED_HEIGHT + 6) return centered(deed, room);
  // What is above the deed keeps its height, so that the deed does not jump about.
  const above = [card, dice, logo].find((lines) => lines.length > 0) ?? [];
  const aboveHeight = Math.max(7, above.length);
  const below = { ...room, height: Math.min(DEED_HEIGHT, room.height - aboveHeight) };
  return centered([...centered(above, { ...room, height: aboveHeight }), ...centered(deed, below)], room);
}
