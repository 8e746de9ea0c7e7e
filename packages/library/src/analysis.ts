import * as analysis from '@freehold/analysis';
import { foldRecord, type GameRecord, type GameState } from '@freehold/engine';
import { explainPoint } from '@freehold/narration';

/**
 * By seat, the chance of winning from any moment of a game, if everyone plays on as `expert` does. The fractions add
 * up to 1. It throws a `TypeError` at what is not a state, and a `RangeError` at a game without money.
 */
export function winningChances(state: GameState): number[] {
  if (!hasAll(state, ['rules', 'layout', 'players', 'owners', 'agenda'])) {
    throw new TypeError("winningChances takes a game's state, such as foldRecord(record) gives.");
  }
  if (!state.rules.money) throw new RangeError('Nobody wins a game without money, so there are no chances.');
  return [...analysis.winningChances(state)];
}

/**
 * Reviews a game, finished or not, and gives what `freehold review --json` prints. It takes some seconds on the calling
 * thread, and the same record always gets the same review. It throws a `TypeError` at what is not a record, and a
 * `RangeError` at a game without money.
 */
export function review(record: GameRecord): analysis.GameReview {
  if (!endOf(record).rules.money) {
    throw new RangeError('Nobody wins a game without money, so there is nothing to review.');
  }
  return analysis.reviewJson(record, analysis.reviewOf(record), explainPoint);
}

function endOf(record: GameRecord): GameState {
  if (!hasAll(record, ['header', 'entries'])) {
    throw new TypeError(
      "review takes a game's record, such as playGame gives, or parseRecord(text).value.record.",
    );
  }
  try {
    return foldRecord(record);
  } catch (cause) {
    throw new TypeError(`The record is damaged, and cannot be replayed: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function hasAll(value: unknown, keys: readonly string[]): boolean {
  return typeof value === 'object' && value !== null && keys.every((key) => key in value);
}
