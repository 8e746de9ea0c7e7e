// Written by `npm run chart`, from the chart. Do not edit.
import type { Command } from '../commands.ts';
import type { Refusal } from '../refusals.ts';
import type { Game } from '../rules/game.ts';
import { refusalOf } from './fast-driver.ts';
import { actions, checks, conditions } from './vocabulary.ts';

/** Does what `playInPlace` does, sooner but in more code. It is for simulation. */
export function playCompiled(game: Game, command: Command): Refusal | null {
  switch (game.state.wait?.to) {
    case 'roll': return inRoll(game, command);
    case 'end': return inEnd(game, command);
    case 'route': return inRoute(game, command);
    case 'choice': return inChoice(game, command);
    case 'purchase': return inPurchase(game, command);
    case 'bid': return inBid(game, command);
    case 'offer': return inOffer(game, command);
    case 'transfer': return inTransfer(game, command);
    case 'debt': return inDebt(game, command);
    case 'vote': return inVote(game, command);
    default: return refusalOf(game.state, command);
  }
}

function inRoll(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'roll': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.throwDice(game); throughRolling(game, command); break;
    case 'pay-fine': if ((refusal = checks.mayPayFine(game.state, command as never))) return refusal; actions.payFine(game, command as never); actions.waitForRoll(game); break;
    case 'use-card': if ((refusal = checks.mayUseCard(game.state, command as never))) return refusal; actions.useCard(game, command as never); actions.waitForRoll(game); break;
    case 'build': if ((refusal = checks.mayBuildFreely(game.state, command as never))) return refusal; throughBuilding(game, command); break;
    case 'sell': if ((refusal = checks.maySell(game.state, command as never))) return refusal; actions.sell(game, command as never); throughResuming(game, command); break;
    case 'mortgage': if ((refusal = checks.mayMortgage(game.state, command as never))) return refusal; actions.mortgage(game, command as never); throughResuming(game, command); break;
    case 'unmortgage': if ((refusal = checks.mayUnmortgage(game.state, command as never))) return refusal; actions.unmortgage(game, command as never); throughResuming(game, command); break;
    case 'offer': if ((refusal = checks.mayOffer(game.state, command as never))) return refusal; actions.makeOffer(game, command as never); actions.waitForAnswer(game); break;
    case 'propose-stop': if ((refusal = checks.mayProposeStop(game.state, command as never))) return refusal; actions.proposeStop(game, command as never); throughCounting(game); break;
    case 'resign': if ((refusal = checks.mayResign(game.state, command as never))) return refusal; throughFailing(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inEnd(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'end': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; throughPassing(game); break;
    case 'build': if ((refusal = checks.mayBuild(game.state, command as never))) return refusal; throughBuilding(game, command); break;
    case 'sell': if ((refusal = checks.maySell(game.state, command as never))) return refusal; actions.sell(game, command as never); throughResuming(game, command); break;
    case 'mortgage': if ((refusal = checks.mayMortgage(game.state, command as never))) return refusal; actions.mortgage(game, command as never); throughResuming(game, command); break;
    case 'unmortgage': if ((refusal = checks.mayUnmortgage(game.state, command as never))) return refusal; actions.unmortgage(game, command as never); throughResuming(game, command); break;
    case 'offer': if ((refusal = checks.mayOffer(game.state, command as never))) return refusal; actions.makeOffer(game, command as never); actions.waitForAnswer(game); break;
    case 'propose-stop': if ((refusal = checks.mayProposeStop(game.state, command as never))) return refusal; actions.proposeStop(game, command as never); throughCounting(game); break;
    case 'resign': if ((refusal = checks.mayResign(game.state, command as never))) return refusal; throughFailing(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inRoute(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'move': if ((refusal = checks.mayMove(game.state, command as never))) return refusal; actions.moveByChoice(game, command as never); throughLanding(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inChoice(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'pay': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.settleCard(game); throughSettling(game, command); break;
    case 'draw': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; throughRedrawing(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inPurchase(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'buy': if ((refusal = checks.mayBuy(game.state, command as never))) return refusal; actions.buy(game, command as never); throughResuming(game, command); break;
    case 'decline': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.decline(game, command as never); throughDeclined(game, command); break;
    case 'sell': if ((refusal = checks.maySellToBuy(game.state, command as never))) return refusal; actions.sell(game, command as never); actions.waitForPurchase(game); break;
    case 'mortgage': if ((refusal = checks.mayMortgageToBuy(game.state, command as never))) return refusal; actions.mortgage(game, command as never); actions.waitForPurchase(game); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inBid(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'bid': if ((refusal = checks.mayBid(game.state, command as never))) return refusal; actions.placeBid(game, command as never); throughCalling(game, command); break;
    case 'pass': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.pass(game, command as never); throughCalling(game, command); break;
    case 'sell': if ((refusal = checks.maySellToBid(game.state, command as never))) return refusal; actions.sell(game, command as never); actions.waitForBid(game); break;
    case 'mortgage': if ((refusal = checks.mayMortgageToBid(game.state, command as never))) return refusal; actions.mortgage(game, command as never); actions.waitForBid(game); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inOffer(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'accept': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.exchange(game); throughSettling(game, command); break;
    case 'reject': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.rejectOffer(game); throughSettling(game, command); break;
    case 'counter': if ((refusal = checks.mayCounter(game.state, command as never))) return refusal; actions.counterOffer(game, command as never); actions.waitForAnswer(game); break;
    case 'withdraw': if ((refusal = checks.isOfferMaker(game.state, command as never))) return refusal; actions.withdrawOffer(game); throughSettling(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inTransfer(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'unmortgage': if ((refusal = checks.mayLiftReceived(game.state, command as never))) return refusal; actions.unmortgage(game, command as never); throughSettling(game, command); break;
    case 'keep': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.keepMortgages(game, command as never); throughSettling(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inDebt(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'sell': if ((refusal = checks.maySellToPay(game.state, command as never))) return refusal; actions.sell(game, command as never); throughOwing(game, command); break;
    case 'mortgage': if ((refusal = checks.mayMortgageToPay(game.state, command as never))) return refusal; actions.mortgage(game, command as never); throughOwing(game, command); break;
    case 'offer': if ((refusal = checks.mayOfferInDebt(game.state, command as never))) return refusal; actions.makeOffer(game, command as never); actions.waitForAnswer(game); break;
    case 'bankrupt': if ((refusal = checks.mayGoBankrupt(game.state, command as never))) return refusal; throughFailing(game, command); break;
    case 'resign': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; throughFailing(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function inVote(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
    case 'accept': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.castVote(game, command as never); throughCounting(game); break;
    case 'reject': if ((refusal = checks.isAwaited(game.state, command as never))) return refusal; actions.castVote(game, command as never); throughResuming(game, command); break;
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}

function throughRolling(game: Game, command: Command): void {
  if (conditions.inJail(game.state)) { throughTrying(game, command); }
  else if (conditions.rolledTriple(game.state)) { actions.waitForRoute(game); }
  else if (conditions.rolledDouble(game.state)) { throughDoubles(game, command); }
  else { throughMoving(game, command); }
}

function throughBuilding(game: Game, command: Command): void {
  if (conditions.isShortage(game.state, command as never)) { actions.auctionBuilding(game, command as never); throughCalling(game, command); }
  else { actions.build(game, command as never); throughResuming(game, command); }
}

function throughResuming(game: Game, command: Command): void {
  if (conditions.moverIsOut(game.state)) { throughPassing(game); }
  else if (conditions.scoutIsDue(game.state)) { throughScouting(game, command); }
  else if (conditions.hasRollToCome(game.state)) { actions.waitForRoll(game); }
  else if (conditions.servedThreeTurns(game.state)) { actions.leaveJail(game); throughLeaving(game, command); }
  else if (conditions.turnEndsByItself(game.state)) { throughPassing(game); }
  else { actions.waitForEnd(game); }
}

function throughCounting(game: Game): void {
  if (conditions.allAgree(game.state)) { actions.endByAgreement(game); }
  else { actions.waitForVote(game); }
}

function throughFailing(game: Game, command: Command): void {
  if (conditions.owesOnePlayer(game.state)) { actions.bankruptToPlayer(game, command as never); throughOut(game, command); }
  else if (conditions.owesSeveralPlayers(game.state)) { actions.bankruptToSeveral(game, command as never); throughOut(game, command); }
  else { actions.bankruptToBank(game, command as never); throughOut(game, command); }
}

function throughPassing(game: Game): void {
  if (conditions.lastRoundIsOver(game.state)) { actions.endAtRoundLimit(game); }
  else { actions.passTurn(game); actions.waitForRoll(game); }
}

function throughLanding(game: Game, command: Command): void {
  if (conditions.rentIsDue(game.state)) { actions.chargeRent(game); throughRent(game, command); }
  else if (conditions.deedIsForSale(game.state)) { actions.waitForPurchase(game); }
  else if (conditions.onCardSquare(game.state)) { actions.drawCard(game); throughCards(game, command); }
  else if (conditions.onTax(game.state)) { actions.chargeTax(game); throughSettling(game, command); }
  else if (conditions.onBonus(game.state)) { actions.collectBonus(game); throughResuming(game, command); }
  else if (conditions.onGoToJail(game.state)) { actions.jailBySquare(game); throughJailed(game); }
  else if (conditions.winsPot(game.state)) { actions.collectPot(game); throughResuming(game, command); }
  else { throughResuming(game, command); }
}

function throughSettling(game: Game, command: Command): void {
  if (conditions.nothingPending(game.state)) { throughResuming(game, command); }
  else if (conditions.debtPending(game.state)) { throughOwing(game, command); }
  else if (conditions.transferPending(game.state)) { actions.waitForTransfer(game); }
  else if (conditions.collectionPending(game.state)) { actions.collectFromNext(game); throughCollecting(game, command); }
  else { actions.auctionForfeitedDeed(game); throughCalling(game, command); }
}

function throughRedrawing(game: Game, command: Command): void {
  if (conditions.offeredDeckHasCard(game.state)) { actions.drawCard(game); throughCards(game, command); }
  else { actions.drawNothing(game); throughResuming(game, command); }
}

function throughDeclined(game: Game, command: Command): void {
  if (conditions.auctionsAreOn(game.state)) { actions.auctionDeclinedDeed(game); throughCalling(game, command); }
  else { throughResuming(game, command); }
}

function throughCalling(game: Game, command: Command): void {
  if (conditions.biddingIsOver(game.state)) { actions.closeAuction(game); throughSettling(game, command); }
  else { actions.waitForBid(game); }
}

function throughOwing(game: Game, command: Command): void {
  if (conditions.debtIsCovered(game.state)) { actions.payDebt(game); throughSettling(game, command); }
  else { actions.waitForDebt(game); }
}

function throughTrying(game: Game, command: Command): void {
  if (conditions.rolledDouble(game.state)) { actions.leaveJail(game); throughLeaving(game, command); }
  else { actions.failJailRoll(game); throughStaying(game, command); }
}

function throughDoubles(game: Game, command: Command): void {
  if (conditions.isThirdDouble(game.state)) { actions.jailForDoubles(game); throughJailed(game); }
  else { actions.earnExtraRoll(game); throughMoving(game, command); }
}

function throughMoving(game: Game, command: Command): void {
  if (conditions.rolledBus(game.state)) { actions.waitForRoute(game); }
  else { actions.moveByDice(game); throughLanding(game, command); }
}

function throughScouting(game: Game, command: Command): void {
  if (conditions.scoutFindsDeed(game.state)) { actions.moveByScout(game); throughLanding(game, command); }
  else { actions.restScout(game); throughResuming(game, command); }
}

function throughLeaving(game: Game, command: Command): void {
  { throughMoving(game, command); }
}

function throughOut(game: Game, command: Command): void {
  if (conditions.onePlayerLeft(game.state)) { actions.endWithLastPlayer(game); }
  else if (conditions.bankruptcyLimitReached(game.state)) { actions.endAtBankruptcyLimit(game); }
  else { throughSettling(game, command); }
}

function throughRent(game: Game, command: Command): void {
  if (conditions.isOverdrawn(game.state)) { throughFailing(game, command); }
  else { throughSettling(game, command); }
}

function throughCards(game: Game, command: Command): void {
  if (conditions.cardMoves(game.state)) { actions.moveByCard(game); throughLanding(game, command); }
  else if (conditions.cardJails(game.state)) { actions.jailByCard(game); throughJailed(game); }
  else if (conditions.cardOffersChoice(game.state)) { actions.waitForChoice(game); }
  else { actions.settleCard(game); throughSettling(game, command); }
}

function throughJailed(game: Game): void {
  { throughPassing(game); }
}

function throughCollecting(game: Game, command: Command): void {
  { throughSettling(game, command); }
}

function throughStaying(game: Game, command: Command): void {
  if (conditions.servedThreeTurns(game.state)) { actions.chargeFine(game); throughSettling(game, command); }
  else { throughResuming(game, command); }
}
