import { nextDeal } from '../luck/draws.ts';
import { NOBODY, type Money, type SquareIndex } from '../quantities.ts';
import type { GameState } from '../state/state.ts';
import { sellDeed } from './buying.ts';
import { roll, totalOf } from './dice.ts';
import { emit, type Game } from './game.ts';

/** Deals round the table. Each deed is drawn from those that the player can pay for, at list price unless deeds are free. */
export function dealDeeds(game: Game): void {
  const { rules, layout, owners, players } = game.state;
  const priceOf = (deed: SquareIndex): Money => (rules.freeDeeds ? 0 : layout.prices[deed]);
  let deals = 0;
  for (let round = 0; round < rules.dealtDeeds; round++) {
    for (const [seat, player] of players.entries()) {
      const affordable = layout.deeds.filter(
        (deed) => owners[deed] === NOBODY && priceOf(deed) <= player.cash,
      );
      if (affordable.length === 0) continue;
      const deed = nextDeal(game.luck, deals++, affordable);
      sellDeed(game, seat, deed, priceOf(deed), 'deal');
    }
  }
}

/** The position names nobody for the first turn. */
export function firstTurnIsOpen(state: GameState): boolean {
  return state.firstSeat === NOBODY;
}

/** Everyone rolls, and the highest total has the first turn. Only tied players roll again. */
export function rollForFirstTurn(game: Game): void {
  let tied = [...game.state.players.keys()];
  while (tied.length > 1) {
    const totals = tied.map((seat) => totalOf(roll(game, seat, 'first-turn')));
    const best = Math.max(...totals);
    tied = tied.filter((_, place) => totals[place] === best);
  }
  emit(game, { type: 'first-turn-decided', seat: tied[0] });
}

/** Round 1 starts with the first turn. */
export function startFirstTurn(game: Game): void {
  emit(game, { type: 'round-started', round: 1 });
  emit(game, { type: 'turn-started', seat: game.state.firstSeat });
}
