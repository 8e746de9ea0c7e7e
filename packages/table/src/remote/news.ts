import { isStep, optionsFor, type Entry, type RecordHeader } from '@freehold/engine';
import type { ChatLine, RoomView, StreamEvents } from '@freehold/protocol';
import { isTimeUp, timeLeft, type Timer } from '../timer.ts';
import type { StreamEvent } from './connection.ts';

/** A batch of events, sorted by kind. What the batch does not mention is `undefined`. */
export interface News {
  header?: RecordHeader;
  readonly entries: Entry[];
  readonly chat: ChatLine[];
  clock?: StreamEvents['clock'];
  timer?: StreamEvents['timer'];
  room?: RoomView;
}

/** A timer that is heard of again is taken for the same, if it differs by no more than the network's delay might. */
const SAME_WITHIN_MS = 1500;

/** The timer that an event tells of, by this machine's clock. */
export function timerHeard(heard: StreamEvents['timer'], held: Timer | null, now: number): Timer | null {
  if (!heard) return null;
  const timer = { left: heard.msLeft, since: heard.running ? now : null };
  const isSame = held && (held.since !== null) === heard.running && isTimeUp(held) === isTimeUp(timer);
  return isSame && Math.abs(timeLeft(held, now) - timer.left) <= SAME_WITHIN_MS ? held : timer;
}

/** A header comes as a record holds it, without the later options that are at their defaults. */
function withEveryOption(header: RecordHeader): RecordHeader {
  const { position } = header;
  return { ...header, position: { ...position, options: optionsFor(position.rules, position.options) } };
}

/** Sorts a batch of events. A new stream repeats the notes made since its step, so those already `held` are dropped. */
export function newsIn(events: readonly StreamEvent[], held: readonly Entry[]): News {
  const news: News = { entries: [], chat: [] };
  for (const { name, data } of events) {
    if (name === 'step' || name === 'note') news.entries.push(data);
    else if (name === 'chat') news.chat.push(...(data.notice?.kind === 'newer-rules' ? [] : [data]));
    else if (name === 'header') news.header = withEveryOption(data);
    else if (name === 'clock') news.clock = data;
    else if (name === 'timer') news.timer = data;
    else if (name === 'room') news.room = data;
  }
  if (!news.header) news.entries.splice(0, held.length - 1 - held.findLastIndex(isStep));
  return news;
}
