import { goodTrades } from '@freehold/bots';
import {
  copyState,
  NO_ITEMS,
  rivalsOf,
  type GameState,
  type Offer,
  type Seat,
  type SquareIndex,
  type Step,
} from '@freehold/engine';
import type { Gap } from './continuations.ts';
import { LEAST } from './grades.ts';

/** A good trade that a player never offered. */
export interface MissedTrade {
  /** The roll that they made instead, at its best moment. To try it, play on from the step before. */
  readonly step: number;
  readonly offer: Offer;
  /** What it would have added to their chance, and to the rival's, as fractions. */
  readonly gain: number;
  readonly rivalsGain: number;
  /** The standard error of the continuations. */
  readonly error: number;
  /** How many of their turns it was there for. */
  readonly turns: number;
}

/** A trade that the judge likes, at the moment when it liked it best. */
export interface Opening {
  state: GameState;
  offer: Offer;
  gain: number;
  /** The rounds in which it was first and last seen. */
  readonly firstRound: number;
  lastRound: number;
}

/** An offer this many rounds before an opening is seen still counts as a try at it. */
const RECENT_ROUNDS = 3;

/** Gathers the trades that were there to be offered in a game, whose steps it is shown in order. */
export class Openings {
  /** By the two players and the groups at stake, so that one chance is one opening however long it stood. */
  readonly #byChance = new Map<string, Opening>();
  /** By a deed and who would have got it, the last round in which anyone offered that. */
  readonly #asked = new Map<string, number>();
  readonly #looks = new Map<Seat, { deedMoves: number; first: number; next: number }>();

  /** `state` is the game just before the step. */
  consider(state: GameState, { command, facts }: Step): void {
    for (const fact of facts)
      if (fact.type === 'offer-made') for (const move of movesIn(fact)) this.#asked.set(move, state.round);
    const { seat, type } = command;
    if (type !== 'roll' || !state.rules.trading || !this.#isTimeToLook(state, seat)) return;
    const { round, layout } = state;
    for (const { offer, gain } of goodTrades(state, seat, rivalsOf(state, seat))) {
      if (gain < LEAST.good) continue;
      const key = [seat, offer.to, ...new Set(pointOf(offer).map((deed) => layout.groupOf[deed]))].join();
      const seen = this.#byChance.get(key);
      if (seen) seen.lastRound = round;
      if (seen && seen.gain >= gain) continue;
      const firstRound = seen?.firstRound ?? round;
      this.#byChance.set(key, { state: copyState(state), offer, gain, firstRound, lastRound: round });
    }
  }

  /** Those that nobody tried, the best first. Of a player's that turn on the same deed, only the best is kept. */
  untried(): Opening[] {
    const kept: Opening[] = [];
    for (const opening of [...this.#byChance.values()].sort((one, other) => other.gain - one.gain)) {
      const { offer, firstRound } = opening;
      const wasAsked = (move: string): boolean =>
        (this.#asked.get(move) ?? -Infinity) >= firstRound - RECENT_ROUNDS;
      const isTried = movesIn({ ...offer, give: offer.get.squares.length > 0 ? NO_ITEMS : offer.give }).some(
        wasAsked,
      );
      const overlaps = ({ offer: other }: Opening): boolean =>
        other.from === offer.from && pointOf(other).some((deed) => pointOf(offer).includes(deed));
      if (!isTried && !kept.some(overlaps)) kept.push(opening);
    }
    return kept;
  }

  /** A player looks when a deed has moved, and then ever more seldom until one does again. */
  #isTimeToLook({ deedMoves, round }: GameState, seat: Seat): boolean {
    const last = this.#looks.get(seat);
    const first = last?.deedMoves === deedMoves ? last.first : round;
    if (last && round < (last.deedMoves === deedMoves ? last.next : last.first + 1)) return false;
    this.#looks.set(seat, { deedMoves, first, next: round + 1 + Math.floor((round - first) / 2) });
    return true;
  }
}

/** What continuations make of an opening; `null` unless it clearly helps its player and does the rival no harm. */
export function missedTradeOf(opening: Opening, gaps: readonly Gap[]): MissedTrade | null {
  const { state, offer, firstRound, lastRound } = opening;
  const [{ loss: gain, error, isClear }, { loss: rivalsGain }] = [gaps[offer.from], gaps[offer.to]];
  if (gain < LEAST.good || !isClear || rivalsGain < 0) return null;
  return { step: state.step + 1, offer, gain, rivalsGain, error, turns: lastRound - firstRound + 1 };
}

/** The deeds that an offer is after or, if it is a sale, that it sells. */
function pointOf({ give, get }: Offer): readonly SquareIndex[] {
  return get.squares.length > 0 ? get.squares : give.squares;
}

/** Each deed of an offer, with who would get it. */
function movesIn({ from, to, give, get }: Offer): string[] {
  return [...give.squares.map((deed) => `${deed} ${to}`), ...get.squares.map((deed) => `${deed} ${from}`)];
}
