import { DECK_NAMES, type Board, type Card, type Square } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import type { Rules } from '../setup/rule-sets.ts';
import { flatten, type FlatState, type TransitionName } from './flatten.ts';
import { machine } from './machine.ts';
import type { checks, conditions } from './vocabulary.ts';

type GuardName = keyof typeof checks | keyof typeof conditions;

/** Whether each guard can ever hold in a game with these rules and this board, once its state is reached. */
function canHold(rules: Rules, board: Board): Record<GuardName, boolean> {
  const { kinds, deeds, streetGroups, jail } = layoutOf(board);
  const hasSquare = (kind: Square['kind']): boolean => kinds.includes(kind);
  const cards = DECK_NAMES.flatMap((deck) => board.decks[deck]);
  const hasCard = (...effects: Card['effect'][]): boolean =>
    cards.some(({ effect }) => effects.includes(effect));
  const hasJail = jail !== null;
  const hasStreets = streetGroups.length > 0;
  const sales = rules.raisingMoney && hasStreets;
  const mortgages = rules.raisingMoney && deeds.length > 0;
  return {
    isAwaited: true,
    mayPayFine: rules.bail && hasJail,
    mayUseCard: rules.bail && hasJail && hasCard('get-out-of-jail'),
    mayBuy: true,
    mayBid: true,
    mayBuild: hasStreets,
    mayBuildFreely: rules.freeMoves && hasStreets,
    maySell: sales,
    maySellToBuy: sales,
    maySellToBid: sales,
    maySellToPay: sales,
    mayMortgage: mortgages,
    mayMortgageToBuy: mortgages,
    mayMortgageToBid: mortgages,
    mayMortgageToPay: mortgages,
    mayUnmortgage: mortgages,
    mayLiftReceived: true,
    mayOffer: rules.trading,
    mayOfferInDebt: rules.trading,
    mayCounter: true,
    isOfferMaker: true,
    mayGoBankrupt: true,
    mayResign: rules.money,
    mayProposeStop: true,
    firstTurnIsOpen: rules.rollForFirstTurn,
    inJail: hasJail,
    rolledDouble: rules.doubles && rules.dice > 1,
    isThirdDouble: hasJail,
    servedThreeTurns: hasJail,
    rentIsDue: deeds.length > 0,
    deedIsForSale: deeds.length > 0,
    onCardSquare: DECK_NAMES.some((deck) => hasSquare(deck) && board.decks[deck].length > 0),
    onTax: hasSquare('tax'),
    onGoToJail: hasSquare('go-to-jail'),
    winsPot: rules.freeParkingPot && hasSquare('free-parking'),
    isOverdrawn: !rules.raisingMoney,
    cardMoves: hasCard('advance', 'advance-nearest', 'move-back'),
    cardJails: hasCard('go-to-jail'),
    auctionsAreOn: rules.auctions,
    biddingIsOver: true,
    isShortage: rules.auctions && (rules.houses !== 'unlimited' || rules.hotels !== 'unlimited'),
    nothingPending: true,
    debtPending: rules.raisingMoney,
    transferPending: mortgages,
    collectionPending: hasCard('collect-from-each-player'),
    debtIsCovered: true,
    owesOnePlayer: rules.raisingMoney,
    owesSeveralPlayers: rules.raisingMoney && hasCard('pay-each-player'),
    onePlayerLeft: true,
    bankruptcyLimitReached: rules.endAfterBankruptcies !== null,
    allAgree: true,
    moverIsOut: rules.money,
    hasRollToCome: true,
    turnEndsByItself: rules.turnEndsByItself,
    lastRoundIsOver: rules.maxRounds !== null,
  };
}

/** Whether all the guards of an automatic state can fail, so that it takes its last transition. Unlisted states' can. */
function canFallThrough(rules: Rules): Partial<Record<string, boolean>> {
  return {
    declined: !rules.auctions,
    resuming: !rules.turnEndsByItself,
    settling: rules.auctions,
  };
}

/** The transitions that a game with these rules and this board might take. It takes no others. */
export function reachableTransitions(rules: Rules, board: Board): TransitionName[] {
  const holds = canHold(rules, board);
  const fallsThrough = canFallThrough(rules);
  const isPossible = ({ source, guard }: TransitionName): boolean =>
    guard === null ? fallsThrough[source] !== false : holds[guard as GuardName];
  const reached = new Set([flatten(machine).get('seated') as FlatState]);
  const transitions: TransitionName[] = [];
  for (const { on, always } of reached) {
    for (const { name, target } of [...on.values(), ...always]) {
      if (!isPossible(name)) continue;
      transitions.push(name);
      reached.add(target);
    }
  }
  return transitions;
}
