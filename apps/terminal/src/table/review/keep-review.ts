import type { Review } from '@freehold/analysis';
import type { GameRecord, Seat } from '@freehold/engine';
import { mistakesIn, reviewed } from '@freehold/learning/results';
import type { Replay } from '@freehold/replay';
import { keep, readJournal } from '../../files/journal.ts';

/** Adds a whole review to the player's progress, if its game is theirs. */
export function keepReview(record: GameRecord, review: Review): void {
  const entry = reviewed(readJournal(), record, review, Date.now());
  if (entry) keep([entry]);
}

/** Turns some players' errors in a whole review into puzzles, and gives how many there are. */
export function keepMistakes(replay: Replay, review: Review, seats: readonly Seat[]): number {
  const mistakes = mistakesIn(replay, review, seats, Date.now());
  keep(mistakes);
  return mistakes.length;
}
