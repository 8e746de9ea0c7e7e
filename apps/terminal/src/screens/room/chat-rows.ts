import { textOf } from '@freehold/i18n';
import type { RoomStatus } from '@freehold/table/remote';
import { describeChatLine } from '@freehold/views';
import { colorOf } from '../../table/seats.ts';
import { wrapped } from '../../kit/text/block.ts';
import { line, muted, styled, type Line } from '../../kit/text/line.ts';

const LINES_DRAWN = 30;

/** The latest of a room's chat, in rows of a width. */
export function chatRows({ chat, room }: RoomStatus, width: number): Line[] {
  return chat.slice(-LINES_DRAWN).flatMap((said) => {
    const { name, text } = said;
    if (name === null) return wrapped(muted(textOf(describeChatLine(said, room))), width, 2);
    const seat = room?.seats.findIndex((one) => one.name === name) ?? -1;
    return wrapped(
      line(styled(name, { bold: true, color: seat < 0 ? undefined : colorOf(seat) }), ': ', text),
      width,
      2,
    );
  });
}
