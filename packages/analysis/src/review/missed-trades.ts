import { goodTrades, sharesGroup } from '@freehold/bots';
import {
  copyState,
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
  readonly state: GameState;
  readonly offer: Offer;
  readonly gain: number;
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
  /** By a player, a rival and a group, the last round in which the player had a trade over it in mind. */
  readonly #asked = new Map<string, number>();
  readonly #looks = new Map<Seat, { deedMoves: number; first: number; next: number }>();

  /** `state` is the game just before the step. */
  consider(state: GameState, { command, facts }: Step): void {
    for (const fact of facts) {
      if (fact.type !== 'offer-made' && fact.type !== 'offer-accepted') continue;
      const { from, to, give } = fact;
      // The other side has its mind on what it is offered, but on what it is asked for only if it accepts.
      const noticed = fact.type === 'offer-made' ? give.squares : deedsIn(fact);
      for (const topic of [
        ...topicsOf(state, from, to, deedsIn(fact)),
        ...topicsOf(state, to, from, noticed),
      ])
        this.#asked.set(topic, state.round);
    }
    const { seat, type } = command;
    if (type !== 'roll' || !state.rules.trading || !this.#isTimeToLook(state, seat)) return;
    const { round } = state;
    // A trade that makes no group seldom gains enough to be worth the search.
    const partners = rivalsOf(state, seat).filter((rival) => sharesGroup(state, seat, rival));
    for (const { offer, gain } of goodTrades(state, seat, partners)) {
      if (gain < LEAST.good) continue;
      const key = topicsOf(state, seat, offer.to, pointOf(offer)).join();
      const seen = this.#byChance.get(key);
      if (seen) seen.lastRound = round;
      if (seen && seen.gain >= gain) continue;
      const firstRound = seen?.firstRound ?? round;
      this.#byChance.set(key, { state: copyState(state), offer, gain, firstRound, lastRound: round });
    }
  }

  /** Those that nobody tried, the best first. Of a player's that touch the same group, only the best is kept. */
  untried(): Opening[] {
    const kept: Opening[] = [];
    for (const opening of [...this.#byChance.values()].sort((one, other) => other.gain - one.gain)) {
      const { state, offer, firstRound } = opening;
      const isTried = topicsOf(state, offer.from, offer.to, pointOf(offer)).some(
        (topic) => (this.#asked.get(topic) ?? -Infinity) >= firstRound - RECENT_ROUNDS,
      );
      const groupsIn = (one: Offer): number[] => deedsIn(one).map((deed) => state.layout.groupOf[deed]);
      const overlaps = ({ offer: other }: Opening): boolean =>
        other.from === offer.from && groupsIn(other).some((group) => groupsIn(offer).includes(group));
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

function deedsIn({ give, get }: Offer): SquareIndex[] {
  return [...give.squares, ...get.squares];
}

/** A name for each group of some deeds, as a matter between a player and a rival. */
function topicsOf({ layout }: GameState, seat: Seat, rival: Seat, deeds: readonly SquareIndex[]): string[] {
  return [...new Set(deeds.map((deed) => `${seat} ${rival} ${layout.groupOf[deed]}`))];
}
