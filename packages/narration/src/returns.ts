import { HOTEL } from '@freehold/engine';
import { counted, t } from '@freehold/i18n';
import type { GroupReturns } from '@freehold/odds';

/** One of a group's stages of investment: "bare", "3 houses" or "hotel" for streets, and "2 held" for other deeds. */
export function describeStage({ group }: GroupReturns, stage: number): string {
  if (group.kind !== 'street') return t`${stage + 1} held`;
  return stage === 0 ? t`bare` : stage === HOTEL ? t`hotel` : counted(stage, '# house', '# houses');
}
