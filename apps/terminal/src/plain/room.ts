import { fold } from '@freehold/formats';
import { plural, sentences, t, textOf } from '@freehold/i18n';
import { isHosting, type RoomView } from '@freehold/protocol';
import type { RoomStatus } from '@freehold/table/remote';
import {
  alertOf,
  chatOf,
  describeChatLine,
  describeLobby,
  missedLines,
  secondsLeft,
  startsOf,
} from '@freehold/views';
import type { RoomAlert } from '@freehold/views';
import { printLine } from '../kit/text/printable.ts';
import { firstWordOf, helpLines, obeyKeyword } from '../table/keywords/keyword.ts';
import type { Keyword, Listener } from '../table/keywords/keyword.ts';
import { roomKeywords } from '../table/room/room-keywords.ts';
import { roomLines, seatsLine } from '../table/room/room-lines.ts';
import { hasSeatFor, type Visit } from '../table/room/visit.ts';
import { playInLines } from './game.ts';
import { RoomConversation } from './room-conversation.ts';

/** Visits a room in lines of text, from its lobby to the end of its game, and on through any rematch. */
export async function visitInLines(visit: Visit): Promise<void> {
  const { client } = visit;
  const conversation = new RoomConversation(client);
  let next = null as Visit | null;
  const keywords = roomKeywords(visit, (rematch) => {
    next = rematch;
    conversation.close();
  });

  if (visit.room().phase === 'lobby') conversation.tell(roomLines(visit).join('\n'));
  tellNews(visit, conversation.tell);
  if (visit.wantsSeat) await offerSeat(visit, conversation);
  await waitInLobby(visit, conversation, keywords);
  const { table } = client.status();
  if (table && !conversation.isOver) await playInLines(table, { keywords, conversation });
  conversation.close();

  const farewell = visit.leave();
  if (next) return visitInLines(next);
  printLine(farewell);
}

async function offerSeat({ join, room, piece }: Visit, conversation: RoomConversation): Promise<void> {
  conversation.address(t`Name`);
  while (hasSeatFor(room())) {
    conversation.tell(t`Type your name to take a seat, or nothing to watch.`);
    const name = await conversation.askInLobby();
    if (!name?.trim()) return;
    await join({ name, piece }).catch(({ message }: Error) => conversation.tell(message));
  }
}

async function waitInLobby(
  { client, room }: Visit,
  conversation: RoomConversation,
  keywords: readonly Keyword<Listener>[],
): Promise<void> {
  const { tell, isTyped, interrupted } = conversation;
  const isHost = (): boolean => isHosting(room());
  const mayStart = (): boolean => startsOf(room()).length > 0;
  const quit = { name: 'quit', help: t`leave, and keep your seat`, run: () => conversation.close() };
  const help = { name: 'help', help: '', run: () => helpLines([...keywords, quit], conversation).join('\n') };
  const advice = isHost() ? t`Type start to begin, or help for more.` : t`Type help for more.`;
  if (!client.status().table) tell(textOf(sentences(describeLobby(room()), advice)));
  conversation.address('');
  while (!client.status().table && !conversation.isOver) {
    // A guest's script is kept for the game.
    if (!isTyped && !mayStart()) {
      await Promise.race([client.until(({ table }) => table ?? mayStart()), interrupted]);
      continue;
    }
    const typed = await conversation.askInLobby();
    if (typed === null) return conversation.close();
    if (!typed || typed.trim().startsWith('#')) continue;
    const answer = await obeyKeyword(typed, [help, quit, ...keywords], conversation);
    if (answer) tell(answer);
    else if (['start', 'fill'].includes(fold(firstWordOf(typed)[0])))
      await Promise.race([client.until(({ table }) => table), interrupted]);
  }
}

/** Says each new line of chat, and each change in the room that matters. The table tells of the game itself. */
export function tellNews({ client }: Visit, tell: (text: string) => void): void {
  let before = client.status();
  let told = before.table ? [] : newsOf(before);
  client.subscribe((now) => {
    const { deadline, room } = now;
    const lastLine = before.chat.at(-1)?.line ?? 0;
    const news = newsOf(now);
    for (const said of chatOf(now).filter(({ line }) => line > lastLine))
      tell(said.name ? t`${said.name} says: ${said.text}` : textOf(describeChatLine(said, room)));
    for (const [place, text] of news.entries()) if (text && text !== told[place]) tell(text);
    if (deadline && deadline !== before.deadline && deadline.seat === room?.you) {
      tell(t`The clock gives you ${plural(secondsLeft(deadline, Date.now()), '# second', '# seconds')}.`);
    }
    [before, told] = [now, news];
  });
}

function newsOf(status: RoomStatus): (string | null | false)[] {
  const { room, table, trouble } = status;
  const alert = alertOf(status);
  const missed = missedLines(status).length;
  return [
    room?.phase === 'lobby' && seatsLine(room),
    room?.match === 'may-start' &&
      room.you !== null &&
      t`No more players have come. Type fill to start with computer players, or wait on.`,
    !table && trouble,
    alert && room && alertLine(alert, room),
    missed > 0 && t`Back again. The last ${plural(missed, '# event', '# events')} came while you were away.`,
  ];
}

function alertLine({ text, remedy }: RoomAlert, { seats, rematch }: RoomView): string {
  const action = remedy?.action;
  const toType =
    action?.action === 'stand-in'
      ? `stand-in ${seats[action.seat].name}`
      : action
        ? 'back'
        : rematch && 'rematch';
  return textOf(sentences(text, toType && t`Type ${toType}.`));
}
