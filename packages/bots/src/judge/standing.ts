import { RULE_SETS, type GameState, type Money, type Seat } from '@freehold/engine';

/** The ways to hold part of a colour group, from lacking one unsold street to sharing it with several rivals. */
export const SPLITS = {
  oneToBuy: 0,
  moreToBuy: 1,
  contested: 2,
  oneToTrade: 3,
  half: 4,
  blocker: 5,
  share: 6,
};
/** How many of those there are. */
export const SPLIT_COUNT = 7;

/** How one player stands. Incomes are from one rival in one turn, and bills are to all rivals in one turn. */
export class Standing {
  seat: Seat = 0;
  /** Cash, and what mortgaging their loose deeds would add. */
  funds = 0.5;
  raisable = 0.5;
  worth = 0.5;
  land = 0.5;
  buildings = 0.5;
  houses = 0.5;
  /** What it would cost to lift their mortgages on loose deeds, and on whole groups. */
  loans = 0.5;
  arrears = 0.5;
  wholeGroups = 0.5;
  /** What their loose deeds would earn with no mortgage on them. */
  looseIncome = 0.5;
  /** What their railroads and utilities would earn as whole sets. */
  setIncome = 0.5;
  income = 0.5;
  /** Their income and funds once they have built what they can spare the funds for. */
  soonIncome = 0.5;
  soonFunds = 0.5;
  /** The same after some rounds of average rolls. */
  laterIncome = 0.5;
  laterFunds = 0.5;
  /** The income of their whole groups at three houses and at the top, and the cost of getting to three. */
  developed = 0.5;
  full = 0.5;
  outlay = 0.5;
  dearestRent = 0.5;
  /** The rent that they can expect to owe, be owed, and be short by: in the next turn, and in the two after it. */
  nextBill = 0.5;
  nextTakings = 0.5;
  nextShortfall = 0.5;
  laterBill = 0.5;
  laterTakings = 0.5;
  laterShortfall = 0.5;
  /** The chance of a rent that they cannot raise, and of a rival's owing them one: next turn, and in the two after. */
  nextRuin = 0.5;
  nextWindfall = 0.5;
  laterRuin = 0.5;
  /** In an average turn. */
  usualShortfall = 0.5;
  usualRuin = 0.5;
  /** The list price of the unsold deeds in their next turn's way, and the promise of those that would make a group. */
  finds = 0.5;
  keyFinds = 0.5;
  /** By `SPLITS`: the promise of the groups held so, and then the part of it that their funds could build. */
  readonly hopes = new Float64Array(2 * SPLIT_COUNT);
  /** The best group that one rival could complete for them. */
  bestPurchase = 0.5;
  /** The best swap that completes a group for both sides: their own group, and the rival's. */
  bestSwap = 0.5;
  swapPrice = 0.5;
  /** The promise of the split groups that they have no street of. */
  outside = 0.5;

  /** Starts afresh, with a player's cash. */
  open(seat: Seat, cash: Money): void {
    this.seat = seat;
    this.funds = this.raisable = this.worth = cash;
    this.land = this.buildings = this.houses = this.loans = this.arrears = this.wholeGroups = 0;
    this.looseIncome = this.setIncome = this.income = this.developed = this.full = this.outlay = 0;
    this.nextBill = this.nextTakings = this.nextShortfall = this.nextRuin = this.nextWindfall = 0;
    this.laterBill = this.laterTakings = this.laterShortfall = this.laterRuin = 0;
    this.usualShortfall = this.usualRuin = this.finds = this.keyFinds = this.dearestRent = 0;
    this.bestPurchase = this.bestSwap = this.swapPrice = this.outside = 0;
    for (let place = 0; place < this.hopes.length; place++) this.hopes[place] = 0;
  }
}

/** The most players in a game that has money. */
export const MOST_PLAYERS = RULE_SETS.classic.maxPlayers;

/** A position boiled down. A search judges thousands, so one of these is filled in again and again. */
export class Ledger {
  /** The first `count` are the players still in, in order of play from the one whose turn it is. */
  readonly standings = Array.from({ length: MOST_PLAYERS }, () => new Standing());
  count = 0;
  /** By seat, the place in `standings`. */
  readonly places = new Int32Array(MOST_PLAYERS);
  /** By square: the rent as it is, and once its owner has built. */
  rents = new Float64Array(0);
  soonRents = new Float64Array(0);
  /** By site: the place of the player who holds it all, or -1; how often its streets were built on; its arrears. */
  holders = new Int32Array(0);
  levels = new Float64Array(0);
  arrears = new Float64Array(0);
  /** By square, the promise of the group that an unsold street would complete, and the seat that lacks it. */
  keys = new Float64Array(0);
  keyHolders = new Int32Array(0);
  /** The houses in the bank, and the deeds. */
  houses = 0.5;
  unsold = 0;

  /** Starts afresh, with the players of a position. */
  open({ players, turn, layout: { size } }: GameState): void {
    if (this.rents.length < size) {
      [this.rents, this.soonRents, this.levels, this.arrears, this.keys] = [0, 1, 2, 3, 4].map(
        () => new Float64Array(size),
      );
      [this.holders, this.keyHolders] = [new Int32Array(size), new Int32Array(size)];
    }
    this.count = this.unsold = 0;
    for (let offset = 0; offset < players.length; offset++) {
      const seat = (turn.seat + offset) % players.length;
      if (players[seat].bankrupt) continue;
      this.places[seat] = this.count;
      this.standings[this.count++].open(seat, players[seat].cash);
    }
  }
}
