import { t } from '@freehold/i18n';
import { LIMITS } from './limits.ts';
import type { ParsedPosition, ReadOptions } from './position/read-position.ts';
import { attemptAsync, type Parsed } from './problem.ts';
import { decodeWithinLimit, readRecord } from './record/parse-record.ts';
import { assertSize, type Content } from './text/decode.ts';

/** A game as it was read from a file of either kind. */
export interface OpenedGame extends ParsedPosition {
  readonly kind: 'record' | 'position';
}

/** How much of a file's start is searched for the mark of a record. */
const SNIFFED = 1_000_000;

/**
 * Reads a record, or a position file with its moves played. What it holds decides which it is; its name counts only
 * when that is unclear.
 */
export function readGame(
  content: Content,
  fileName: string,
  options: ReadOptions,
): Promise<Parsed<OpenedGame>> {
  return attemptAsync(async () => {
    const text = decodeWithinLimit(content);
    if (isRecord(text.slice(0, SNIFFED), fileName)) return { kind: 'record', ...readRecord(text) };
    assertSize(text, LIMITS.documentBytes, t`a position file`);
    const { readPositionFile } = await import('./position/read-position.ts');
    return { kind: 'position', ...(await readPositionFile(text, options)) };
  });
}

function isRecord(start: string, fileName: string): boolean {
  if (/" ?format ?" *: *" ?freehold-record/i.test(start)) return true;
  const hasSteps = /^\{"step":/m.test(start);
  return (
    hasSteps || (/\.jsonl$/i.test(fileName) && !/\bplayers\b/i.test(start)) || start.startsWith('{"format"')
  );
}
