import type { GameRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { attemptAsync, type Parsed } from '../problem.ts';
import { packLink, unpackLink, type LinkKind } from '../text/packed-link.ts';
import { formatRecord } from './format-record.ts';
import { decodeWithinLimit, readRecord, type ParsedRecord } from './parse-record.ts';

const GAME_LINK: LinkKind = {
  letter: 'v',
  version: 1,
  tooLong: () => t`The link is too long to be a game.`,
  empty: () => t`The link holds no game.`,
  damaged: () => t`The link is damaged or was cut short. Ask for it again, or for the game as a file.`,
};

/** A whole game as the fragment of a link, without its `#`: its record, packed. `null` if it is too long. */
export async function formatLink(record: GameRecord): Promise<string | null> {
  // No step packs into less than a character, and a record this long is slow to write out.
  return record.entries.length > LIMITS.linkLength ? null : packLink(GAME_LINK, formatRecord(record));
}

/** Reads the fragment of a link to a game. */
export function parseLink(fragment: string): Promise<Parsed<ParsedRecord>> {
  return attemptAsync(async () => readRecord(decodeWithinLimit(await unpackLink(GAME_LINK, fragment))));
}
