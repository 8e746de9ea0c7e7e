import { HOTEL } from '@freehold/engine';
import type { GroupReturns } from '@freehold/odds';
import { countOf } from './phrase.ts';

/** One of a group's stages of investment: "bare", "3 houses" or "hotel" for streets, and "2 held" for other deeds. */
export function describeStage({ group }: GroupReturns, stage: number): string {
  if (group.kind !== 'street') return `${stage + 1} held`;
  return stage === 0 ? 'bare' : stage === HOTEL ? 'hotel' : countOf(stage, 'house');
}
