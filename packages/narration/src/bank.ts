import { bankStock, type GameState } from '@freehold/engine';
import { countOf } from './phrase.ts';

/** The buildings that the bank has left, such as "3 houses" and "1 hotel". An unlimited stock is left out. */
export function describeStock(state: GameState): string[] {
  return (['house', 'hotel'] as const).flatMap((building) => {
    const stock = bankStock(state, building);
    return Number.isFinite(stock) ? [countOf(stock, building)] : [];
  });
}
