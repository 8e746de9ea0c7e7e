import type { ChartState } from '@freehold/diagram';
import { t } from '@freehold/i18n';

/** What each kind of state is called. */
export const STATE_KINDS: Readonly<Record<ChartState['kind'], string>> = {
  group: t`group`,
  wait: t`wait`,
  automatic: t`automatic`,
  final: t`final`,
};
