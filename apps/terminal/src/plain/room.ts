import { matchChoice } from '@freehold/formats';
import { counted, textOf } from '@freehold/i18n';
import type { RoomView } from '@freehold/protocol';
import type { RoomStatus } from '@freehold/table/remote';
import { alertOf, describeLobby, missedLines, secondsLeft, type RoomAlert } from '@freehold/views';
import { printable } from '../kit/text/printable.ts';
import { firstWordOf, helpLine } from '../table/keywords/keyword.ts';
import { roomKeywords, type RoomKeyword } from '../table/room/room-keywords.ts';
import { roomLines, seatsLine } from '../table/room/room-lines.ts';
import { hasSeatFor, type Visit } from '../table/room/visit.ts';
import { playInLines } from './game.ts';
import { RoomConversation } from './room-conversation.ts';

/** Visits a room in lines of text, from its lobby to the end of its game, and on through any rematch. */
export async function visitInLines(visit: Visit): Promise<void> {
  const { client } = visit;
  const conversation = new RoomConversation(client);
  let next = null as Visit | null;
  const words = roomKeywords(visit, (rematch) => {
    next = rematch;
    conversation.close();
  });

  if (visit.room().phase === 'lobby') conversation.say(roomLines(visit).join('\n'));
  tellNews(visit, conversation.say);
  if (visit.wantsSeat) await offerSeat(visit, conversation);
  await waitInLobby(visit, conversation, words);
  const { table } = client.status();
  if (table && !conversation.isOver) await playInLines(table, { words, conversation });
  conversation.close();

  const farewell = visit.leave();
  if (next) return visitInLines(next);
  process.stdout.write(printable(`${farewell}\n`));
}

async function offerSeat({ client, room, piece }: Visit, conversation: RoomConversation): Promise<void> {
  conversation.address('Name');
  while (hasSeatFor(room())) {
    conversation.say('Type your name to take a seat, or nothing to watch.');
    const name = await conversation.askInLobby();
    if (!name?.trim()) return;
    await client.join({ name, piece }).catch(({ message }: Error) => conversation.say(message));
  }
}

async function waitInLobby(
  { client, room }: Visit,
  conversation: RoomConversation,
  words: readonly RoomKeyword[],
): Promise<void> {
  const { say, isTyped, interrupted } = conversation;
  const isHost = (): boolean => room().you === room().host;
  if (!client.status().table)
    say(`${textOf(describeLobby(room()))} Type ${isHost() ? 'start to begin, or ' : ''}help for more.`);
  conversation.address('');
  while (!client.status().table && !conversation.isOver) {
    // A guest's script is kept for the game.
    if (!isTyped && !isHost()) {
      await Promise.race([client.until(({ table }) => table ?? isHost()), interrupted]);
      continue;
    }
    const typed = await conversation.askInLobby();
    if (typed === null) return conversation.close();
    const [first, rest] = firstWordOf(typed ?? '');
    if (!first || first.startsWith('#')) continue;
    const known = words.filter(({ when }) => when());
    const meant = matchChoice(first, ['help', 'quit', ...known.map(({ name }) => name)], 'command');
    const word = meant.ok && known.find(({ name }) => name === meant.value);
    if (!meant.ok) say(meant.problem.message);
    else if (meant.value === 'quit') conversation.close();
    else if (!word) say([...known.map(helpLine), 'quit: leave, and keep your seat'].join('\n'));
    else {
      const problem = await word.run(rest, { say });
      if (problem) say(problem);
      else if (word.name === 'start') await Promise.race([client.until(({ table }) => table), interrupted]);
    }
  }
}

/** Says each new line of chat, and each change in the room that matters. The table tells of the game itself. */
function tellNews({ client }: Visit, say: (text: string) => void): void {
  let before = client.status();
  let told = before.table ? [] : newsOf(before);
  client.subscribe((now) => {
    const { chat, deadline, room } = now;
    const lastLine = before.chat.at(-1)?.line ?? 0;
    const news = newsOf(now);
    for (const { line, name, text } of chat) if (line > lastLine) say(name ? `${name} says: ${text}` : text);
    for (const [place, text] of news.entries()) if (text && text !== told[place]) say(text);
    if (deadline && deadline !== before.deadline && deadline.seat === room?.you) {
      say(`The clock gives you ${counted(secondsLeft(deadline, Date.now()), '# second', '# seconds')}.`);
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
    !table && trouble,
    alert && room && alertLine(alert, room),
    missed > 0 && `Back again. The last ${counted(missed, '# event', '# events')} came while you were away.`,
  ];
}

function alertLine({ text: phrase, remedy }: RoomAlert, { seats, rematch }: RoomView): string {
  const text = textOf(phrase);
  const action = remedy?.action;
  if (!action) return rematch ? `${text} Type rematch.` : text;
  return `${text} Type ${action.action === 'stand-in' ? `stand-in ${seats[action.seat].name}` : 'back'}.`;
}
