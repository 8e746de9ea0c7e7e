import { netWorth, type GameState, type Seat } from '@freehold/engine';
import { outlookOf, type Outlook } from '../expert/outlook.ts';
import { TUNED } from '../expert/tuned.generated.ts';
import { logOdds } from '../expert/value.ts';
import type { Judge } from '../judge/judge.ts';
import type { Style } from './style.ts';

/** A player who is about to decide, with what it thinks by. */
export interface Mind {
  readonly state: GameState;
  readonly seat: Seat;
  readonly judge: Judge;
  readonly style: Style;
}

/** Log odds beyond this are all the same: the game is decided. */
const DECIDED = 40;

/** What a position is worth to a seat, given the judge's chances there: log odds, and a little for net worth. */
export function valueTo(
  seat: Seat,
  position: GameState,
  chances: readonly number[],
  { thrift }: Style,
): number {
  const odds = Math.max(Math.min(logOdds(chances, seat), DECIDED), -DECIDED);
  return odds + (thrift * netWorth(position, seat)) / (position.layout.averagePrice + 1);
}

/** What an imagined position is worth to the player. */
export function valueOf({ seat, judge, style }: Mind, position: GameState): number {
  return valueTo(seat, position, judge(position), style);
}

/** `expert`'s view of a position, whose rules of thumb put the moves to be searched in order. */
export function glanceAt(position: GameState, seat: Seat): Outlook {
  return outlookOf(position, TUNED, seat);
}

/** The item that scores highest, the first of equals; `null` if none beats `least`. */
export function bestOf<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
  least = -Infinity,
): Item | null {
  let best: Item | null = null;
  let top = least;
  for (const item of items) {
    const figure = score(item);
    if (figure > top) [best, top] = [item, figure];
  }
  return best;
}
