import type { Seat } from '@freehold/engine';
import { fold } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { linesAt, type LogLine, type Topic } from '@freehold/narration';
import type { Direction } from './cursor.ts';
import type { Replay } from './replay.ts';

/** Which lines of a log to show. A line must hold every word of `text`, whatever the case and accents. */
export interface LogFilter {
  readonly text: string;
  readonly seat: Seat | null;
  readonly topic: Topic | null;
}

/** The filter that shows every line. */
export const EVERY_LINE: LogFilter = { text: '', seat: null, topic: null };

/** A stretch of a log. */
export interface LogWindow {
  readonly lines: readonly LogLine[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
}

/** A replay's log as a filter leaves it. Only the lines that are asked for are put into words. */
export interface FilteredLog {
  /** How many lines match; `null` if nothing is filtered out. */
  readonly matches: number | null;
  /** About `reach` lines up to the end of a step, and as many after it. */
  around(step: number, reach: number): LogWindow;
  /** The nearest other step that has a line, going on from the other end if it must; `null` if there is none. */
  next(step: number, direction: Direction): number | null;
}

/** What a search needs of one line. */
interface IndexedLine extends Pick<LogLine, 'topic' | 'seats'> {
  readonly words: string;
}

/** The lines of the opening and then of each entry, as far as searches have come. */
const indexes = new WeakMap<Replay, IndexedLine[][]>();

/**
 * A word as names are compared, so that `st james` finds St. James and `1500` finds $1,500. Figures are fenced and
 * keep their signs, so that `$50` is not in $350, nor `24` in a roll of 2+4, nor `B&O` in Bo.
 */
function plainWord(word: string): string {
  return word
    .replace(/[^&+\p{Sc}]+/gu, fold)
    .replace(/\p{Sc}/gu, '¤')
    .replace(/\d+/g, '<$&>');
}

function plainWords(text: string, plain: (word: string) => string = plainWord): string[] {
  return text.replace(/ ?& ?/g, '&').split(/\s+/).map(plain).filter(Boolean);
}

/** Makes the function that indexes a line. A game says the same words again and again, so it remembers them. */
function indexer(): (line: LogLine) => IndexedLine {
  const known = new Map<string, string>();
  const plain = (word: string): string => {
    if (!known.has(word)) known.set(word, plainWord(word));
    return known.get(word) as string;
  };
  return ({ phrase, topic, seats }) => ({ topic, seats, words: plainWords(textOf(phrase), plain).join(' ') });
}

/** Searches and filters the log of a replay. The first search of a long one takes seconds. */
export function filterLog(replay: Replay, filter: LogFilter): FilteredLog {
  const work = filtering(replay, filter);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The work of `filterLog`, which pauses after each entry. What it has indexed is kept, even if it is not run to its end. */
export function* filtering(replay: Replay, { text, seat, topic }: LogFilter): Generator<void, FilteredLog> {
  const { record } = replay;
  const wanted = plainWords(text);
  if (wanted.length === 0 && seat === null && topic === null)
    return logOf(replay, null, (place) => linesAt(record, place));

  const passes = (line: IndexedLine): boolean =>
    (topic === null || line.topic === topic) &&
    (seat === null || line.seats.includes(seat)) &&
    wanted.every((word) => line.words.includes(word));
  const [index, indexed] = [indexes.get(replay) ?? [], indexer()];
  indexes.set(replay, index);
  const counts: number[] = [];
  for (let place = -1; place < record.entries.length; place++) {
    counts.push((index[place + 1] ??= linesAt(record, place).map(indexed)).filter(passes).length);
    yield;
  }
  const matches = counts.reduce((sum, count) => sum + count);
  return logOf(replay, matches, (place) =>
    counts[place + 1] > 0 ? linesAt(record, place).filter((_, line) => passes(index[place + 1][line])) : [],
  );
}

function logOf(replay: Replay, matches: number | null, linesOf: (place: number) => LogLine[]): FilteredLog {
  const { record } = replay;

  /** The lines of each entry that has any, going one way from a place. */
  function* walk(from: number, direction: Direction): Generator<LogLine[]> {
    for (let place = from; place >= -1 && place < record.entries.length; place += direction) {
      const lines = linesOf(place);
      if (lines.length > 0) yield lines;
    }
  }
  const gather = (from: number, direction: Direction, reach: number): [LogLine[][], boolean] => {
    const found: LogLine[][] = [];
    let count = 0;
    for (const lines of walk(from, direction)) {
      if (count >= reach) return [found, true];
      found.push(lines);
      count += lines.length;
    }
    return [found, false];
  };

  return {
    matches,
    around(step, reach) {
      const [earlier, hasEarlier] = gather(replay.placeOf(step), -1, reach);
      const [later, hasLater] = gather(replay.placeOf(step) + 1, 1, reach);
      return { lines: [...earlier.reverse(), ...later].flat(), hasEarlier, hasLater };
    },
    next(step, direction) {
      for (const from of [replay.placeOf(step), direction > 0 ? -1 : record.entries.length - 1])
        for (const [line] of walk(from, direction)) if (line.step !== step) return line.step;
      return null;
    },
  };
}
