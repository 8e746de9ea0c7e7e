import type { GameRecord } from '@freehold/engine';
import { writeJson, writeYaml } from '../text/write-document.ts';
import { toPositionFile } from './to-position-file.ts';

/** A record as a position file with its dice, cards and moves, which plays out to the same game. */
export function formatPositionFile(record: GameRecord, syntax: 'yaml' | 'json' = 'yaml'): string {
  const file = toPositionFile(record);
  return `${syntax === 'json' ? writeJson(file) : writeYaml(file)}\n`;
}
