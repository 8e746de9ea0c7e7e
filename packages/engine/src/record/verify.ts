import { play, startGame } from '../chart/xstate-driver.ts';
import type { Fact } from '../facts.ts';
import { seededLuck, type Luck } from '../luck/luck.ts';
import { hashOfSeed, secretLuck } from '../luck/secret.ts';
import type { Refusal } from '../refusals.ts';
import { applyEntry } from './fold.ts';
import { isStep, type GameRecord } from './record.ts';
import { scriptOf } from './script.ts';

/** The first place where a record is not what the rules give. Step 0 is the opening. */
export type Mismatch = Readonly<
  | { kind: 'refused'; step: number; refusal: Refusal }
  /** The first fact of the step that differs; `null` on the side whose facts ran out. */
  | { kind: 'facts'; step: number; index: number; recorded: Fact | null; expected: Fact | null }
  /** The revealed seed is not the one whose hash was published. */
  | { kind: 'seed'; step: 0 }
>;

/** The secret seed of an online game, once the record reveals it. */
export function revealedSeedOf({ entries }: GameRecord): string | null {
  for (const entry of entries) if (!isStep(entry) && entry.note === 'seed-revealed') return entry.seed;
  return null;
}

/** The luck that a record was played with. While an online game's seed is secret, only what has been seen of it. */
export function luckOf(record: GameRecord): Luck {
  const source = record.header.luck;
  if ('seed' in source) return seededLuck(source.seed, source.script);
  const seed = revealedSeedOf(record);
  return seed === null ? seededLuck(0, scriptOf(record)) : secretLuck(seed);
}

/** Plays a record again through the chart. Gives `null` if every step is what the rules give for its command and luck. */
export function verifyRecord(record: GameRecord): Mismatch | null {
  const checking = verifyStepByStep(record);
  let next = checking.next();
  while (!next.done) next = checking.next();
  return next.value;
}

/** `verifyRecord` for a caller that has other things to do: it yields after each step. */
export function* verifyStepByStep(record: GameRecord): Generator<void, Mismatch | null> {
  const { header, entries } = record;
  const seed = revealedSeedOf(record);
  if ('seedHash' in header.luck && seed !== null && hashOfSeed(seed) !== header.luck.seedHash) {
    return { kind: 'seed', step: 0 };
  }
  const luck = luckOf(record);
  const opening = startGame(header.position, luck);
  let { state } = opening;
  let mismatch = compare(0, header.opening, opening.facts);
  for (const entry of entries) {
    if (mismatch) break;
    if (!isStep(entry)) {
      applyEntry(state, entry);
      continue;
    }
    const result = play(state, entry.command, luck);
    if (!result.ok) return { kind: 'refused', step: entry.step, refusal: result.refusal };
    mismatch = compare(entry.step, entry.facts, result.facts);
    state = result.state;
    yield;
  }
  return mismatch;
}

function compare(step: number, recorded: readonly Fact[], expected: readonly Fact[]): Mismatch | null {
  for (let index = 0; index < Math.max(recorded.length, expected.length); index++) {
    const facts = { recorded: recorded[index] ?? null, expected: expected[index] ?? null };
    if (!isSame(facts.recorded, facts.expected)) return { kind: 'facts', step, index, ...facts };
  }
  return null;
}

/** Compares two JSON values, whatever the order of their keys. */
function isSame(left: unknown, right: unknown): boolean {
  if (typeof left !== 'object' || typeof right !== 'object' || !left || !right) return left === right;
  const entries = Object.entries(left);
  return (
    entries.length === Object.keys(right).length &&
    entries.every(([key, value]) => isSame(value, (right as Record<string, unknown>)[key]))
  );
}
