import type { Rules } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { Caption } from '@freehold/narration';
import type { TableSettings, TableView } from '@freehold/table';

/** Something that a table can do for people, as a setting that is on or off. */
export interface Chore extends Caption {
  readonly setting: Exclude<keyof TableSettings, 'speed'>;
  /** It comes up only under rules that have this. */
  readonly needs: keyof Pick<Rules, 'money' | 'auctions' | 'trading'>;
}

/** The chores that a table can take over. */
export const CHORES: readonly Chore[] = [
  {
    setting: 'autoEnd',
    needs: 'money',
    label: t`End turns for me`,
    help: t`Ends your turn when you could not build or lift a mortgage.`,
  },
  {
    setting: 'autoPass',
    needs: 'auctions',
    label: t`Pass for me`,
    help: t`Passes when you cannot raise the bid.`,
  },
  {
    setting: 'quickAuctions',
    needs: 'auctions',
    label: t`Quick auctions`,
    help: t`Shows bidding among computer players as one result.`,
  },
  {
    setting: 'muteOffers',
    needs: 'trading',
    label: t`Mute offers`,
    help: t`Computer players make you no unasked offers.`,
  },
];

/** The chores that come up at a table, and that it will do. */
export function choresAt({ state, features }: TableView): Chore[] {
  return CHORES.filter(({ needs }) => features.shortcuts && state.rules[needs]);
}
