import { isStep, type Entry, type GameRecord, type RecordHeader } from '@freehold/engine';
import { formatNumber, t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { amend, attempt, reject, type Parsed, type Problem } from '../problem.ts';
import { assertSize, decode, type Content } from '../text/decode.ts';
import { tidyJson } from '../text/loose-json.ts';
import { entryReader } from './entries.ts';
import { readHeader } from './header.ts';

/** A record, with what had to be left out to read it. */
export interface ParsedRecord {
  readonly record: GameRecord;
  /** At most a last line that was cut off while it was being written. */
  readonly warnings: readonly Problem[];
  /** The line of each step of a record, with the header's at 0. */
  readonly lineOfStep?: readonly number[];
}

/** Far longer than any step. A header also holds its script, so only the file's size bounds it. */
const LONGEST_STEP = 4_000_000;

/** Reads a record. Whatever it accepts can be folded and shown; whether it follows the rules is for `verifyRecord`. */
export function parseRecord(content: Content): Parsed<ParsedRecord> {
  return attempt(() => readRecord(decodeWithinLimit(content)));
}

/** The text of a file that is no larger than a record may be. */
export function decodeWithinLimit(content: Content): string {
  assertSize(content, LIMITS.recordBytes, t`a record`);
  return decode(content);
}

/** Reads the text of a record. */
export function readRecord(text: string): ParsedRecord {
  let header: RecordHeader | undefined;
  let readEntry: ((value: unknown) => Entry) | undefined;
  const entries: Entry[] = [];
  const warnings: Problem[] = [];
  const lineOfStep: number[] = [];
  let line = 0;
  try {
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf('\n', start);
      if (end < 0) end = text.length;
      line++;
      if (end === start) continue;
      if (end - start > (header ? 1 : 2) * LONGEST_STEP)
        reject('past-limit', t`This line is too long for a record.`);
      const value = valueOf(text.slice(start, end));
      if (value === BLANK) continue;
      if (value === BROKEN) {
        if (!header || end < text.length) reject('damaged-record', t`This line is not whole JSON.`);
        warnings.push({ code: 'torn-line', line, message: t`The last line was cut off, and is left out.` });
      } else if (readEntry) {
        const entry = readEntry(value);
        if (isStep(entry)) lineOfStep.push(line);
        if (entries.push(entry) <= LIMITS.steps) continue;
        reject('past-limit', t`A record may have ${formatNumber(LIMITS.steps)} steps at most.`);
      } else {
        const opened = readHeader(value);
        header = opened.header;
        lineOfStep.push(line);
        readEntry = entryReader(header.position, opened.state);
      }
    }
  } catch (thrown) {
    amend(thrown, ({ code, message }) =>
      code === 'newer-version' || code === 'past-limit'
        ? { line }
        : { line, code: 'damaged-record', message: t`The record is damaged. ${message}` },
    );
  }
  if (!header) return reject('damaged-record', t`The record is empty.`, { line: 1 });
  return { record: { header, entries }, warnings, lineOfStep };
}

const BLANK = Symbol(t`a line of spaces or a comment`);
const BROKEN = Symbol(t`a line that is not JSON`);

function valueOf(line: string): unknown {
  const trimmed = line.trim();
  if (trimmed === '' || trimmed.startsWith('#') || trimmed.startsWith('//')) return BLANK;
  const strict = jsonIn(trimmed);
  if (strict !== BROKEN) return strict;
  const tidied = tidyJson(trimmed).trim();
  return tidied === '' ? BLANK : jsonIn(tidied.replace(/,$/, ''));
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return BROKEN;
  }
}
