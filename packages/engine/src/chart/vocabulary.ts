import type { Refusal } from '../refusals.ts';
import * as auctions from '../rules/auctions.ts';
import * as bankruptcy from '../rules/bankruptcy.ts';
import * as building from '../rules/building.ts';
import * as buying from '../rules/buying.ts';
import * as cards from '../rules/cards.ts';
import * as debt from '../rules/debt.ts';
import * as dice from '../rules/dice.ts';
import * as ending from '../rules/ending.ts';
import type { Game } from '../rules/game.ts';
import * as jail from '../rules/jail.ts';
import * as mortgages from '../rules/mortgages.ts';
import * as moving from '../rules/moving.ts';
import * as opening from '../rules/opening.ts';
import { asFreeMove, toBid, toBuy, toPayDebt } from '../rules/raising.ts';
import * as rent from '../rules/rent.ts';
import { isAwaited } from '../rules/seats.ts';
import * as selling from '../rules/selling.ts';
import * as speedDie from '../rules/speed-die.ts';
import * as squares from '../rules/squares.ts';
import * as trading from '../rules/trading.ts';
import * as turns from '../rules/turns.ts';
import { current, pending } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';

/** Guards a command, and says why when it refuses. */
export type Check<Event = never> = (state: GameState, command: Event) => Refusal | null;

/** Guards an automatic transition. */
export type Condition<Event = never> = (state: GameState, command: Event) => boolean;

/** Works out what happens, and emits it as facts. */
export type Action<Event = never> = (game: Game, command: Event) => void;

/** The guards that the chart may put on a command. */
export const checks = {
  isAwaited,
  mayPayFine: jail.mayPayFine,
  mayUseCard: jail.mayUseCard,
  mayMove: speedDie.mayMove,
  mayBuy: buying.mayBuy,
  mayBid: auctions.mayBid,
  mayBuild: building.mayBuild,
  mayBuildFreely: building.mayBuildFreely,
  maySell: asFreeMove<'sell'>(selling.couldSell),
  maySellToBuy: toBuy<'sell'>(selling.couldSell),
  maySellToBid: toBid<'sell'>(selling.couldSell),
  maySellToPay: toPayDebt<'sell'>(selling.couldSell),
  mayMortgage: asFreeMove<'mortgage'>(mortgages.couldMortgage),
  mayMortgageToBuy: toBuy<'mortgage'>(mortgages.couldMortgage),
  mayMortgageToBid: toBid<'mortgage'>(mortgages.couldMortgage),
  mayMortgageToPay: toPayDebt<'mortgage'>(mortgages.couldMortgage),
  mayUnmortgage: asFreeMove<'unmortgage'>(mortgages.couldUnmortgage),
  mayLiftReceived: mortgages.mayLiftReceived,
  mayOffer: trading.mayOffer,
  mayOfferInDebt: trading.mayOfferInDebt,
  mayCounter: trading.mayCounter,
  isOfferMaker: trading.isOfferMaker,
  mayGoBankrupt: debt.mayGoBankrupt,
  mayResign: bankruptcy.mayResign,
  mayProposeStop: ending.mayProposeStop,
} satisfies Record<string, Check>;

/** The guards that the chart may put on an automatic transition. */
export const conditions = {
  firstTurnIsOpen: opening.firstTurnIsOpen,
  inJail: jail.inJail,
  rolledDouble: dice.rolledDouble,
  isThirdDouble: dice.isThirdDouble,
  rolledTriple: speedDie.rolledTriple,
  rolledBus: speedDie.rolledBus,
  scoutIsDue: speedDie.scoutIsDue,
  scoutFindsDeed: speedDie.scoutFindsDeed,
  servedThreeTurns: jail.servedThreeTurns,
  rentIsDue: rent.rentIsDue,
  deedIsForSale: buying.deedIsForSale,
  onCardSquare: cards.onCardSquare,
  onTax: squares.onTax,
  onBonus: squares.onBonus,
  onGoToJail: jail.onGoToJail,
  winsPot: squares.winsPot,
  isOverdrawn: rent.isOverdrawn,
  cardMoves: cards.cardMoves,
  cardJails: cards.cardJails,
  cardOffersChoice: (state): boolean => cards.cardChoice(state) !== null,
  offeredDeckHasCard: cards.offeredDeckHasCard,
  auctionsAreOn: auctions.auctionsAreOn,
  biddingIsOver: auctions.biddingIsOver,
  isShortage: building.isShortage,
  nothingPending: (state): boolean => state.agenda.length === 0,
  debtPending: (state): boolean => pending(state, 'debt') !== null,
  transferPending: (state): boolean => pending(state, 'transfer') !== null,
  collectionPending: (state): boolean => pending(state, 'collection') !== null,
  debtIsCovered: debt.debtIsCovered,
  owesOnePlayer: debt.owesOnePlayer,
  owesSeveralPlayers: debt.owesSeveralPlayers,
  onePlayerLeft: ending.onePlayerLeft,
  bankruptcyLimitReached: ending.bankruptcyLimitReached,
  allAgree: ending.allAgree,
  moverIsOut: turns.moverIsOut,
  hasRollToCome: turns.hasRollToCome,
  turnEndsByItself: turns.turnEndsByItself,
  lastRoundIsOver: turns.lastRoundIsOver,
} satisfies Record<string, Condition>;

/** The actions that the chart may run. */
export const actions = {
  waitForRoll: (game): void => turns.waitFor(game, 'roll', game.state.turn.seat),
  waitForEnd: (game): void => turns.waitFor(game, 'end', game.state.turn.seat),
  waitForPurchase: (game): void => turns.waitFor(game, 'purchase', game.state.turn.seat),
  waitForRoute: (game): void => turns.waitFor(game, 'route', game.state.turn.seat),
  waitForChoice: (game): void => turns.waitFor(game, 'choice', game.state.turn.seat),
  waitForBid: (game): void => turns.waitFor(game, 'bid', current(game.state, 'auction').bidders[0]),
  waitForDebt: (game): void => turns.waitFor(game, 'debt', current(game.state, 'debt').debtor),
  waitForAnswer: (game): void => turns.waitFor(game, 'offer', current(game.state, 'offer').to),
  waitForTransfer: (game): void => turns.waitFor(game, 'transfer', current(game.state, 'transfer').seat),
  waitForVote: (game): void => turns.waitFor(game, 'vote', current(game.state, 'vote').voters[0]),
  dealDeeds: opening.dealDeeds,
  rollForFirstTurn: opening.rollForFirstTurn,
  startFirstTurn: opening.startFirstTurn,
  passTurn: turns.passTurn,
  throwDice: dice.throwDice,
  earnExtraRoll: dice.earnExtraRoll,
  moveByDice: moving.moveByDice,
  moveByChoice: speedDie.moveByChoice,
  moveByScout: speedDie.moveByScout,
  restScout: speedDie.restScout,
  chargeTax: squares.chargeTax,
  collectBonus: squares.collectBonus,
  collectPot: squares.collectPot,
  chargeRent: rent.chargeRent,
  jailForDoubles: jail.sendToJail('doubles'),
  jailBySquare: jail.sendToJail('square'),
  jailByCard: jail.sendToJail('card'),
  failJailRoll: jail.failJailRoll,
  chargeFine: jail.chargeFine,
  leaveJail: jail.leaveJail,
  payFine: jail.payFine,
  useCard: jail.useCard,
  drawCard: cards.drawCard,
  drawNothing: cards.drawNothing,
  moveByCard: cards.moveByCard,
  settleCard: cards.settleCard,
  collectFromNext: cards.collectFromNext,
  buy: buying.buy,
  decline: buying.decline,
  auctionDeclinedDeed: auctions.auctionDeclinedDeed,
  auctionForfeitedDeed: auctions.auctionForfeitedDeed,
  auctionBuilding: auctions.auctionBuilding,
  placeBid: auctions.placeBid,
  pass: auctions.pass,
  closeAuction: auctions.closeAuction,
  build: building.build,
  sell: selling.sell,
  mortgage: mortgages.mortgage,
  unmortgage: mortgages.unmortgage,
  keepMortgages: mortgages.keepMortgages,
  makeOffer: trading.makeOffer,
  counterOffer: trading.counterOffer,
  withdrawOffer: trading.withdrawOffer,
  rejectOffer: trading.rejectOffer,
  exchange: trading.exchange,
  payDebt: debt.payDebt,
  bankruptToPlayer: bankruptcy.bankruptToPlayer,
  bankruptToSeveral: bankruptcy.bankruptToSeveral,
  bankruptToBank: bankruptcy.bankruptToBank,
  proposeStop: ending.proposeStop,
  castVote: ending.castVote,
  endWithLastPlayer: ending.endGame('last-player'),
  endAtBankruptcyLimit: ending.endGame('bankruptcy-limit'),
  endAtRoundLimit: ending.endGame('round-limit'),
  endByAgreement: ending.endGame('agreement'),
} satisfies Record<string, Action>;
