export * from './quantities.ts';
export * from './commands.ts';
export { MOVE_CAUSES, PAYMENT_REASONS, WAIT_NAMES } from './facts.ts';
export type { EndReason, Fact, FactOf, PaymentReason, WaitName } from './facts.ts';
export type * from './refusals.ts';

export { ATLANTIC_CITY } from './board/atlantic-city.ts';
export * from './board/board.ts';
export * from './board/built-in.ts';
export { GERMANY } from './board/germany.ts';
export * from './board/layout.ts';
export { MADRID } from './board/madrid.ts';
export { PARIS } from './board/paris.ts';
export * from './board/scale.ts';
export * from './setup/options.ts';
export * from './setup/position.ts';
export * from './setup/rule-sets.ts';

export * from './state/agenda.ts';
export { apply } from './state/apply.ts';
export { REJECTED_OFFERS_KEPT } from './state/apply-agenda.ts';
export * from './state/initial.ts';
export * from './state/state.ts';

export { cardNamed } from './luck/card-names.ts';
export * from './luck/luck.ts';
export * from './luck/secret.ts';

export { lowestBid } from './rules/auctions.ts';
export { bankStock, couldBuild, nextBuilding, sitesFor } from './rules/building.ts';
export { cardChoice, repairBill, stepsByCard } from './rules/cards.ts';
export { DOUBLES_TO_JAIL, isDouble, meanRoll, totalOf, totalRolled } from './rules/dice.ts';
export type { Game } from './rules/game.ts';
export {
  buildingCost,
  canRaise,
  couldRaise,
  deedsHeldIn,
  deedsOf,
  groupOf,
  interestOn,
  interestOnMortgaged,
  mortgageValue,
  netWorth,
  saleValue,
  unmortgageCost,
} from './rules/holdings.ts';
export { JAIL_ROLLS } from './rules/jail.ts';
export { buildsTo, levelAbove, levelAfter, levelBelow } from './rules/levels.ts';
export { couldMortgage, couldUnmortgage } from './rules/mortgages.ts';
export { rentOn } from './rules/rent.ts';
export { rivalsOf } from './rules/seats.ts';
export { couldSell } from './rules/selling.ts';
export { rolledBus, rolledTriple, routesOf } from './rules/speed-die.ts';
export { taxAt, taxOn } from './rules/squares.ts';
export { couldOffer, OFFERS_PER_TURN } from './rules/trading.ts';

export { playCompiled } from './chart/compiled.generated.ts';
export { chartStateOf, pathOf, playInPlace, refusalOf, startInPlace } from './chart/fast-driver.ts';
export { CHART } from './chart/chart.ts';
export { reachableTransitions } from './chart/reach.ts';
export {
  nodesIn,
  transitionsOf,
  type ChartNode,
  type PlacedNode,
  type TransitionName,
} from './chart/nodes.ts';
export * from './chart/legal.ts';
export * from './chart/prospects.ts';
export { machine, type GameContext, type GameInput, type GameMachine } from './chart/machine.ts';
export * from './chart/xstate-driver.ts';

export * from './record/fold.ts';
export * from './record/record.ts';
export * from './record/script.ts';
export * from './record/start.ts';
export * from './record/verify.ts';
export { hasPot } from './rules/payments.ts';
