import { bankStock, type GameState } from '@freehold/engine';
import { counted } from '@freehold/i18n';

/** The buildings that the bank has left, such as "3 houses" and "1 hotel". A stock that cannot run out is left out. */
export function describeStock(state: GameState): string[] {
  if (state.layout.streetGroups.length === 0) return [];
  const [houses, hotels] = [bankStock(state, 'house'), bankStock(state, 'hotel')];
  return [
    ...(Number.isFinite(houses) ? [counted(houses, '# house', '# houses')] : []),
    ...(Number.isFinite(hotels) ? [counted(hotels, '# hotel', '# hotels')] : []),
  ];
}
