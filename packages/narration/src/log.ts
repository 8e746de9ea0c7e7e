import { isStep, type Command, type Entry, type GameRecord, type Seat, type Step } from '@freehold/engine';
import { describeFacts, type Line } from './facts.ts';
import { describeNote } from './result.ts';

/** One line of the log. Step 0 is the opening. */
export interface LogLine extends Omit<Line, 'fact'> {
  readonly step: number;
  /** The command of its step. The opening and notes have none, nor has a step whose own bid or pass is left out. */
  readonly command?: Command;
  /** Unique within a record, and the same from one call to the next. */
  readonly key: string;
  /** The fact that it tells of; `null` for a note. A `round-started` one is a heading. */
  readonly fact: Line['fact'] | null;
}

/** How a log is told. */
export interface LogOptions {
  /** Leaves out the bids and passes that computer players make once no person is left in an auction. */
  readonly quickAuctions?: boolean;
}

/** The lines of the entry at a place in the record; -1 is the opening. */
export function linesAt(
  record: GameRecord,
  place: number,
  { quickAuctions = false }: LogOptions = {},
): LogLine[] {
  const { position, opening } = record.header;
  const entry: Entry | undefined = record.entries[place];
  if (entry && !isStep(entry)) {
    const phrase = describeNote(position, entry);
    const seats = 'seat' in entry ? [entry.seat] : [];
    return [{ phrase, topic: 'game', seats, fact: null, step: stepBefore(record, place), key: `${place}` }];
  }
  const hidesBids = entry && quickAuctions && isAmongComputers(record, entry, place);
  return describeFacts(position, entry ? entry.facts : opening)
    .map((line, index): LogLine => ({
      ...line,
      step: entry?.step ?? 0,
      command: hidesBids ? undefined : entry?.command,
      key: `${place}.${index}`,
    }))
    .filter(({ fact }) => !hidesBids || (fact?.type !== 'bid-placed' && fact?.type !== 'passed'));
}

/** The last lines of a record, oldest first. Only those lines are put into words, however long the game. */
export function latestLines(record: GameRecord, count: number, options?: LogOptions): LogLine[] {
  const lines: LogLine[] = [];
  for (let place = record.entries.length - 1; place >= -1 && lines.length < count; place--) {
    lines.push(...linesAt(record, place, options).reverse());
  }
  return lines.slice(0, count).reverse();
}

function stepBefore({ entries }: GameRecord, place: number): number {
  for (let before = place - 1; before >= 0; before--) {
    const entry = entries[before];
    if (isStep(entry)) return entry.step;
  }
  return 0;
}

/** Who plays a seat at a place in the record, which a note may have changed since the start. */
function botAt({ header, entries }: GameRecord, seat: Seat, place: number): string | null {
  for (let before = place - 1; before >= 0; before--) {
    const entry = entries[before];
    if (!isStep(entry) && entry.note === 'seat-changed' && entry.seat === seat) return entry.bot;
  }
  return header.position.players[seat].bot;
}

function isAmongComputers(record: GameRecord, { command }: Step, place: number): boolean {
  if (command.type !== 'bid' && command.type !== 'pass') return false;
  const passed = new Set<Seat>();
  for (let before = place - 1; before >= 0; before--) {
    const entry = record.entries[before];
    for (const fact of isStep(entry) ? entry.facts.toReversed() : []) {
      if (fact.type === 'passed') passed.add(fact.seat);
      if (fact.type === 'auction-opened')
        return fact.bidders.every((seat) => passed.has(seat) || botAt(record, seat, place) !== null);
    }
  }
  return false;
}
