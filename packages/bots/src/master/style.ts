/** The numbers that `master` bargains by. Gains are in log odds of winning, and money is in average prices. */
export interface Style {
  /** The least gain for which it makes an offer, and accepts one. */
  readonly offerGain: number;
  readonly acceptGain: number;
  /** The least that it takes of what a trade gains both sides. */
  readonly ownShare: number;
  /** The least that an offer of its own leaves the rival, by the judge. */
  readonly rivalsGain: number;
  /** Whether it mortgages deeds to pay for a trade. */
  readonly borrows: boolean;
  /** How much a refusal is feared, from 0, as if it could ask again for ever, to 1, as if it could ask only once. */
  readonly impatience: number;
  /** It makes no offer that is less likely than this to be taken. */
  readonly leastHope: number;
  /** The part of a good offer's gain that it expects to keep if its counter is refused. */
  readonly fallback: number;
  /** How far off it may be about the price that a rival would take: in money, and as a share of the stakes. */
  readonly doubt: number;
  readonly doubtOfStakes: number;
  /** The share of the joint gain that a calculating rival is taken to want, and to give up after each refusal. */
  readonly rivalShare: number;
  readonly concession: number;
  /** What an average price of net worth adds to its log odds. It keeps it careful where the judge has no doubt left. */
  readonly thrift: number;
  /** The least gain for which it builds or lifts a mortgage. */
  readonly manageGain: number;
  /** The least gain for which it sends to auction a deed that it could buy. */
  readonly declineGain: number;
  /** How far it counts on a rival's topping a bid that it makes only to drive the price up. */
  readonly trust: number;
}

/** Set by trial matches, on seeds that the benchmark does not use. */
export const STYLE: Style = {
  offerGain: 0.06,
  acceptGain: 0.04,
  ownShare: 0.4,
  rivalsGain: -Infinity,
  borrows: true,
  impatience: 0.6,
  leastHope: 0.1,
  fallback: 0.4,
  doubt: 0.08,
  doubtOfStakes: 0.025,
  rivalShare: 0.45,
  concession: 0.15,
  thrift: 0.005,
  manageGain: 0,
  declineGain: 0.03,
  trust: 0.8,
};
