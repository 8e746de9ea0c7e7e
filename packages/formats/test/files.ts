import { readFileSync } from 'node:fs';
import { createPosition, foldRecord, type Board, type GameRecord, type GameState } from '@freehold/engine';
import {
  parseBoard,
  readGame,
  type Content,
  type Parsed,
  type Problem,
  type ReadOptions,
} from '../src/index.ts';
import { factShape } from '../src/record/fact-shape.ts';

const { anyOf: factSchemas } = factShape(createPosition({ players: ['Ada', 'Bo'] })).schema as {
  anyOf: { properties: { type: { const: string } } }[];
};

/** The keys of every fact that a record may hold, by its type. */
export const FACT_KEYS = new Map(
  factSchemas.map(({ properties: { type, ...keys } }) => [type.const, Object.keys(keys)]),
);

/** The text of a file in the `examples` folder. */
export function example(file: string): string {
  return readFileSync(new URL(`../../../examples/${file}`, import.meta.url), 'utf8');
}

/** What a parser read. A problem fails the test. */
export function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Error(`Line ${parsed.problem.line}: ${parsed.problem.message}`);
  return parsed.value;
}

/** What a parser refused. Acceptance fails the test. */
export function problemOf(parsed: Parsed<unknown>): Problem {
  if (parsed.ok) throw new Error('It was accepted.');
  return parsed.problem;
}

/** The game in a position file or a record. */
export async function game(content: Content, options: Partial<ReadOptions> = {}): Promise<GameRecord> {
  return valueOf(await readGame(content, 'game.txt', { seed: 1, ...options })).record;
}

/** The state at the end of a position file or a record. */
export async function stateOf(content: Content): Promise<GameState> {
  return foldRecord(await game(content));
}

/** Why a position file or a record is refused. */
export async function refusalOf(content: Content, options: Partial<ReadOptions> = {}): Promise<Problem> {
  return problemOf(await readGame(content, 'game.txt', { seed: 1, ...options }));
}

/** The board in a board file. */
export async function board(content: Content): Promise<Board> {
  return valueOf(await parseBoard(content));
}
