import { isStep, type FactOf, type GameRecord } from '@freehold/engine';

/** A roll further back than this is long forgotten, and finding it must not cost more as a game grows. */
const ENTRIES_SEARCHED = 200;

/** The dice that lie on the table at the end of a record, whoever's turn it now is. */
export function latestRoll({ entries }: GameRecord): FactOf<'rolled'> | null {
  for (const entry of entries.slice(-ENTRIES_SEARCHED).reverse()) {
    const rolled = isStep(entry) && entry.facts.findLast((fact) => fact.type === 'rolled');
    if (rolled) return rolled;
  }
  return null;
}
