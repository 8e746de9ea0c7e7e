import type { GameState, Offer, Seat } from '@freehold/engine';
import { cashPaid } from '../habits/manners.ts';
import { judge } from '../judge/judge.ts';
import { bargainOf, nothingWith } from './bargain.ts';
import { customerOf } from './customers.ts';
import { dealsWith, finalists } from './deals.ts';
import { afterTrade } from './imagine.ts';
import { STYLE, type Style } from './style.ts';

/** An offer, with what it adds to each side's chance of winning, by the judge. */
export interface GoodTrade {
  readonly offer: Offer;
  readonly gain: number;
  readonly rivalsGain: number;
}

/** Advice for somebody else: it asks once, pays from cash, and leaves the rival better off. */
const ADVISING: Style = { ...STYLE, rivalsGain: 0.04, borrows: false, impatience: 2, leastHope: 0.25 };
const MOST_A_RIVAL = 5;

/** The legal offers by which a player gains and which the other side has reason to take, the best first. */
export function goodTrades(state: GameState, seat: Seat, rivals: readonly Seat[]): GoodTrade[] {
  if (!state.rules.trading || !state.wait || state.players[seat].bankrupt) return [];
  return rivals
    .filter((rival) => rival !== seat && !state.players[rival].bankrupt)
    .flatMap((rival) => {
      const bargain = bargainOf({ state, seat, judge, style: ADVISING }, rival);
      const before = judge(afterTrade(bargain.start, nothingWith(bargain), 0));
      return finalists(dealsWith(customerOf(bargain)), ADVISING.acceptGain, MOST_A_RIVAL).map(
        ({ offer, hope }) => {
          const after = judge(afterTrade(bargain.start, offer, cashPaid(offer)));
          return { offer, hope, gain: after[seat] - before[seat], rivalsGain: after[rival] - before[rival] };
        },
      );
    })
    .filter(({ gain, rivalsGain }) => gain > 0 && rivalsGain > 0)
    .sort((one, other) => other.gain * other.hope - one.gain * one.hope)
    .map(({ offer, gain, rivalsGain }) => ({ offer, gain, rivalsGain }));
}
