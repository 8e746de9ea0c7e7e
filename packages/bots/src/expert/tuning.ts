/** The weights of the position value. They are fitted to the results of self-play. */
export interface Weights {
  /** How many rounds the forecast looks ahead. */
  readonly horizon: number;
  /** In the forecast, the turns' worth of rivals' rents that a player holds back from building. */
  readonly reserve: number;
  /** In the forecast, what forced sales cost a player with no funds, as a share of the rents against them. */
  readonly fragility: number;
  /** What a deed is worth over its mortgage value, as a share of that value. */
  readonly deeds: number;
  /** What buildings are worth over what they would sell for, as a share of their cost. */
  readonly buildings: number;
  /** The rounds' worth of income that count as wealth. */
  readonly income: number;
  /** The further rounds that count when rents are too low to end the game. */
  readonly quietIncome: number;
  /** What funds are worth besides, while the bank has deeds to sell. */
  readonly earlyFunds: number;

  /** How much hopes count in all. The weights below share that out. */
  readonly hopes: number;
  /** Rounds of a group's income at three houses: for holding all of it, with the houses still to build. */
  readonly unbuilt: number;
  /** The same, for holding all but one street, with that one for sale. */
  readonly oneToBuy: number;
  /** The same, for each street of a group that no rival has entered, with more than one to buy. */
  readonly moreToBuy: number;
  /** The same, for each street of a group that rivals share and that is not sold out. */
  readonly contested: number;
  /** The same, for holding all but one street, when a rival has that one. */
  readonly oneToTrade: number;
  /** The same, for holding the street that a rival lacks. */
  readonly blocker: number;
  /** The same, for each street of a group that is split in any other way. */
  readonly share: number;
  /** The same, for holding any street of a group. Only the player who is choosing a move counts this, and for itself. */
  readonly veto: number;
  /** Rounds of what a railroad or utility would earn in a full set. */
  readonly set: number;
  /** How much dear houses take from those hopes. */
  readonly hopeCost: number;
  /** How much the funds to build add to them. */
  readonly hopeFunds: number;
  /** The rounds of an average group's income at which they count for half, since a player can build only so much. */
  readonly hopeGlut: number;
  /** How much a board that is already built up takes from them. */
  readonly hopeHeat: number;

  /** How much wealth at the end of the forecast counts towards winning. */
  readonly later: number;
  /** How much wealth now counts. */
  readonly now: number;
  /** The turns' worth of all rents by which luck blurs a lead. */
  readonly blur: number;
}

/** The choices that the position value does not settle. They are tuned by matches. Amounts are in average prices. */
export interface Tactics {
  /** How far it goes by where the pieces stand, rather than by the long-run odds. */
  readonly timing: number;
  /** What each unit of money that it might have to raise by selling houses costs. */
  readonly riskAversion: number;
  /** How much less that matters to it when it is behind, and how much more when it is ahead. */
  readonly boldness: number;
  /** What cash in hand earns in a round. */
  readonly cashYield: number;
  /** What it earns besides, while the bank has deeds to sell. */
  readonly earlyCashYield: number;
  /** What a scarce house is worth for being kept from rivals. */
  readonly denial: number;
  /** The cash that it keeps when lifting a mortgage. */
  readonly liftReserve: number;
  /** The share of a deed's price that it expects to gain by landing on it first. */
  readonly landingGain: number;

  /** What it will pay for a deed of the bank's, as a share of its break-even price. */
  readonly bidShare: number;
  /** It sends a deed to auction when no rival seems able to bid this share of the price. */
  readonly auctionBelow: number;
  /** The cash that it expects a rival to hold back from bidding. */
  readonly rivalReserve: number;
  /** The share of their loose deeds that it expects a rival to mortgage for a bid. */
  readonly rivalCredit: number;

  /** The least gain for which it makes an offer. */
  readonly offerGain: number;
  /** Its odds that a rival takes an offer that is fair by list prices, but not by the position value. */
  readonly hopefulness: number;
  /** Its odds that a rival takes an offer with mortgaged deeds in it, against one without. */
  readonly wariness: number;
  /** The least gain for which it accepts one. */
  readonly acceptGain: number;
  /** The share of a trade's joint gain that its first offer leaves to the other side. */
  readonly openingShare: number;
  /** The share that it insists on for itself when first asked. */
  readonly ownShare: number;
  /** How much of the joint gain it gives up with each refusal. */
  readonly concession: number;
}

/** Where money cannot be raised, the cash that it keeps. Amounts are in average prices. */
export interface Cushions {
  /** The share of the dearest rent against it that it keeps when buying. */
  readonly buying: number;
  /** The same when building. */
  readonly building: number;
  /** What it keeps from building while the bank has deeds to sell. */
  readonly forDeeds: number;
  /** The turns' worth of its average rent bill that it keeps besides. */
  readonly bills: number;
}

/** Every number that `expert` plays by. */
export interface Tuning {
  /** For games with trades, games without them, and games in which money cannot be raised. */
  readonly weights: Readonly<Record<'trading' | 'noTrading' | 'simple', Weights>>;
  readonly tactics: Tactics;
  readonly cushions: Cushions;
}
