import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createPosition, factsOf, foldRecord, verifyRecord } from '@freehold/engine';
import type { GameRecord } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';
import {
  formatBoardFile,
  formatMove,
  formatPositionFile,
  formatRecord,
  parseBoard,
  parseCommand,
} from '@freehold/formats';
import { readGame, showJson, type Parsed, type Problem } from '@freehold/formats';
import { describeFacts, describeProblem, describeWait } from '@freehold/narration';
import { mutate, replaceOne, type Chance } from './mutate.ts';

/** One parser under test. */
export interface Target {
  /** A fresh input. */
  input(chance: Chance): string;
  /** Whether the input is accepted. It throws if the parser breaks a promise. */
  check(input: string): Promise<boolean>;
}

const file = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const frozen = (name: string): string => file(`packages/formats/fixtures/frozen/${name}`);
const read = (text: string): ReturnType<typeof readGame> => readGame(text, 'fuzzed', { seed: 1 });

const POSITIONS = [frozen('position.yaml'), frozen('position.json'), file('examples/opening.yaml')];
const BOARDS = [frozen('harbour.board.yaml'), frozen('renamed.board.yaml'), frozen('editions.board.yaml')];
const SHEETS = [frozen('seaside.board.csv'), frozen('crowns.board.csv'), frozen('names.board.csv')];
const RECORDS = ['scripted', 'house-rules', 'simple', 'online'].map((name) => frozen(`${name}.jsonl`));
const COMMANDS = [
  'Bo: build Park Place',
  'bid $1,250 Vermont Ave.',
  'pay-fine',
  'offer Bo give Baltic Avenue + $100 get 39 + card',
  'Zoë: counter get B&O RR + 12 give £75',
];
const TABLE = createPosition({ players: ['Ada', 'Bo', 'Zoë'] });

/** A refused file is given a line that it has, and a short cause. */
function isAccepted<Value>(parsed: Parsed<Value>, text: string): parsed is Parsed<Value> & { ok: true } {
  if (parsed.ok) return true;
  const { code, line = 0 }: Problem = parsed.problem;
  assert.match(describeProblem(parsed.problem), /^.{10,900}$/s);
  assert.ok(code === 'not-text' || (line >= 1 && line <= text.split('\n').length), `${code} at line ${line}`);
  return false;
}

async function assertReadsAs(text: string, record: GameRecord): Promise<void> {
  const again = await read(text);
  assert.ok(again.ok, `What was written is refused: ${JSON.stringify(!again.ok && again.problem.message)}`);
  assert.deepEqual(factsOf(again.value.record), factsOf(record));
  assert.deepEqual(showJson(foldRecord(again.value.record)), showJson(foldRecord(record)));
}

/** Whatever opens can be shown and verified, and means the same once it is written out again. */
async function checkGame(text: string): Promise<boolean> {
  const parsed = await read(text);
  if (!isAccepted(parsed, text)) return false;
  const { record, kind } = parsed.value;
  describeFacts(record.header.position, factsOf(record));
  for (let step = 0; step <= record.entries.length; step++) {
    const state = foldRecord(record, step);
    showJson(state);
    describeWait(state);
  }
  await assertReadsAs(formatRecord(record), record);
  const mismatch = verifyRecord(record);
  if (kind === 'position') assert.equal(mismatch, null);
  if (!mismatch) await assertReadsAs(formatPositionFile(record), record);
  return true;
}

/** A game can be played on whatever board opens, its record opens too, and it is itself once written out. */
async function checkBoard(text: string): Promise<boolean> {
  const parsed = await parseBoard(text);
  if (!isAccepted(parsed, text)) return false;
  const position = createPosition({ board: parsed.value, players: ['Ada', 'Bo'], options: { maxRounds: 8 } });
  const record = playChecked(text.length, { position });
  await assertReadsAs(formatRecord(record), record);
  assert.deepEqual(await parseBoard(await formatBoardFile(parsed.value)), parsed);
  return true;
}

/** A command reads back as itself, and holds no amount that was not typed. */
async function checkCommand(text: string): Promise<boolean> {
  const parsed = parseCommand(text, TABLE);
  if (!parsed.ok) return false;
  const command = parsed.value;
  for (const names of [true, false])
    assert.deepEqual(parseCommand(formatMove(command, TABLE, { names }), TABLE), parsed);
  if (command.type === 'bid' && !/\d[km]/i.test(text))
    assert.ok(text.replace(/[, _]/g, '').includes(String(command.amount)));
  return true;
}

/** A key with a wrong letter is never passed over. */
const misspeltKeys: Target = {
  input: (chance) =>
    replaceOne(
      chance.pick([...POSITIONS, ...RECORDS]),
      /(?<=^ *|[{,] ?|")\b[a-z]\w+(?="?:)/gm,
      chance,
      (key) => `${key}q`,
    ),
  async check(text) {
    assert.ok(!isAccepted(await read(text), text), 'A misspelt key was accepted.');
    return false;
  },
};

function mutated(samples: readonly string[], check: Target['check']): Target {
  return { input: (chance) => mutate(chance.pick(samples), chance), check };
}

/** Every parser that is fuzzed, by name. */
export const TARGETS: Readonly<Record<string, Target>> = {
  commands: mutated(COMMANDS, checkCommand),
  positions: mutated(POSITIONS, checkGame),
  boards: mutated(BOARDS, checkBoard),
  sheets: mutated(SHEETS, checkBoard),
  records: mutated(RECORDS, checkGame),
  keys: misspeltKeys,
};
