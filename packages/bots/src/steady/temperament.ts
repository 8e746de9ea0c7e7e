/** What sets one rule-of-thumb player apart from another. Amounts are in average deed prices, to suit any board. */
export interface Temperament {
  /** The cash that it keeps on a quiet board. */
  readonly reserve: number;
  /** The share of the dearest rent against it that it keeps besides. */
  readonly caution: number;
  /** The cash that it keeps instead where money cannot be raised, and one rent too many ends its game. */
  readonly cushion: number;
  /** The chance, in percent, that it lets a deed or a chance to build go by. */
  readonly whim: number;
  /** The most that it bids for an ordinary deed, as a share of the list price. */
  readonly bidShare: number;
  /** How much it makes of a whole group, whether its own or a rival's. */
  readonly groupSense: number;
  /** The least that it must gain in a trade, as a share of what the other side gains. */
  readonly fairShare: number;
  /** It looks for a trade once in this many rounds. */
  readonly tradesEvery: number;
}

/** A sound club player. */
export const STEADY: Temperament = {
  reserve: 0.3,
  caution: 0.25,
  cushion: 1.1,
  whim: 0,
  bidShare: 1.1,
  groupSense: 1,
  fairShare: 0.6,
  tradesEvery: 2,
};

/** Somebody on their first few games. */
export const NOVICE: Temperament = {
  reserve: 2.5,
  caution: 0,
  cushion: 0.6,
  whim: 25,
  bidShare: 0.7,
  groupSense: 0.4,
  fairShare: 0,
  tradesEvery: 5,
};
