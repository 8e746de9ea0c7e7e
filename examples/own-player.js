// A computer player that buys every deed it can and otherwise plays as `steady` does. Run: node own-player.js
import { BOTS, playGame } from 'freehold/bots';
import { createPosition, foldRecord, legalCommands } from 'freehold/engine';

/** @type {import('freehold/bots').Bot} */
const eager = (state, context) => {
  const canBuy = legalCommands(state).some((command) => command.type === 'buy');
  if (!canBuy) return BOTS.steady(state, context);
  return { command: { type: 'buy', seat: context.seat }, reason: 'by-habit' };
};

const position = createPosition({ players: ['Eager', 'Steady'], options: { maxRounds: 200 } });
let wins = 0;
for (let seed = 1; seed <= 100; seed++) {
  const { result } = foldRecord(playGame(position, [eager, BOTS.steady], { seed }));
  if (result?.winners.includes(0)) wins++;
}
console.log(`Eager won ${wins} of 100 games.`);
