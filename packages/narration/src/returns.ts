import { HOTEL } from '@freehold/engine';
import { counted, formatNumber, t } from '@freehold/i18n';
import { isSimulated, SIMULATED_TURNS, type GroupReturns, type Setting } from '@freehold/odds';

/** How the odds of a setting were found, as a sentence. */
export function describeMethod(setting: Pick<Setting, 'rules'>): string {
  return isSimulated(setting)
    ? t`With the speed die the figures are simulated: ${formatNumber(SIMULATED_TURNS)} turns among a rival's bare deeds, taking the cheapest square on offer.`
    : t`Every figure is exact.`;
}

/** One of a group's stages of investment: "bare", "3 houses" or "hotel" for streets, and "2 held" for other deeds. */
export function describeStage({ group, levels }: GroupReturns, stage: number): string {
  if (group.kind !== 'street') return t`${stage + 1} held`;
  return stage === 0 ? t`bare` : levels[stage] === HOTEL ? t`hotel` : counted(stage, '# house', '# houses');
}
