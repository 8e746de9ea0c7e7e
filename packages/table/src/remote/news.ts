import { isStep, type Entry, type RecordHeader } from '@freehold/engine';
import type { StreamEvent } from './connection.ts';
import type { ChatLine, RoomView, StreamEvents } from '@freehold/protocol';

/** A batch of events, sorted by kind. What the batch does not mention is `undefined`. */
export interface News {
  header?: RecordHeader;
  readonly entries: Entry[];
  readonly chat: ChatLine[];
  clock?: StreamEvents['clock'];
  room?: RoomView;
}

/** Sorts a batch of events. A new stream repeats the notes made since its step, so those already `held` are dropped. */
export function newsIn(events: readonly StreamEvent[], held: readonly Entry[]): News {
  const news: News = { entries: [], chat: [] };
  for (const { name, data } of events) {
    if (name === 'step' || name === 'note') news.entries.push(data);
    else if (name === 'chat') news.chat.push(data);
    else if (name === 'header') news.header = data;
    else if (name === 'clock') news.clock = data;
    else if (name === 'room') news.room = data;
  }
  if (!news.header) news.entries.splice(0, held.length - 1 - held.findLastIndex(isStep));
  return news;
}
