export { isSimulated, stayUnder, withPlainDice, type JailStay, type Setting } from './chain.ts';
export {
  landingOdds,
  landingsPerTurn,
  SIMULATED_TURNS,
  type LandingOdds,
  type OddsQuestion,
} from './landing-odds.ts';
export { nextTurnOdds, type NextTurn } from './next-turn.ts';
export { returnsOf, type DeedReturns, type GroupReturns, type Return } from './returns.ts';
export { throwsOf, type Throw } from './throws.ts';
