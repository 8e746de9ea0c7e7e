import { textOf } from '@freehold/i18n';
import type { RoomStatus } from '@freehold/table/remote';
import { chatOf, describeChatLine } from '@freehold/views';
import { wrapped } from '../../kit/text/block.ts';
import { line, muted, strong, type Line } from '../../kit/text/line.ts';
import { drawName } from '../../table/seats.ts';

const LINES_DRAWN = 30;

/** The latest of a room's chat, in rows of a width. */
export function chatRows(status: RoomStatus, width: number): Line[] {
  const { room } = status;
  return chatOf(status)
    .slice(-LINES_DRAWN)
    .flatMap((said) => {
      const { name, text } = said;
      if (name === null) return wrapped(muted(textOf(describeChatLine(said, room))), width, 2);
      const seat = room?.seats.findIndex((one) => one.name === name) ?? -1;
      return wrapped(line(seat < 0 ? strong(name) : drawName(name, seat), ': ', text), width, 2);
    });
}
