export { firstGames, playGames } from './simulation/play-games.ts';
export { simulationFrom, simulationOf, type Simulation } from './simulation/simulation.ts';
export { summaryOf, type Summary, type WinRate } from './simulation/summary.ts';
export { sumOfTallies, type Tally } from './simulation/tally.ts';
