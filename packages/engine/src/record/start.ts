import { startGame } from '../chart/xstate-driver.ts';
import { seededLuck, type SeededLuckSource } from '../luck/luck.ts';
import type { Position } from '../setup/position.ts';
import { RULES_REVISION, type GameRecord } from './record.ts';

/** The record of a game that has been opened and has no step yet. */
export function startRecord(position: Position, luck: SeededLuckSource): GameRecord {
  const { facts } = startGame(position, seededLuck(luck.seed, luck.script));
  return { header: { revision: RULES_REVISION, position, luck, opening: facts }, entries: [] };
}
