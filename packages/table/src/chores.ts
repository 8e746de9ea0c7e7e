import type { Rules } from '@freehold/engine';
import type { Caption } from '@freehold/narration';
import type { TableSettings } from './settings.ts';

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
    label: 'End turns for me',
    help: 'Ends your turn when you could not build or lift a mortgage.',
  },
  {
    setting: 'autoPass',
    needs: 'auctions',
    label: 'Pass for me',
    help: 'Passes when you cannot raise the bid.',
  },
  {
    setting: 'quickAuctions',
    needs: 'auctions',
    label: 'Quick auctions',
    help: 'Shows bidding among computer players as one result.',
  },
  {
    setting: 'muteOffers',
    needs: 'trading',
    label: 'Mute offers',
    help: 'Computer players make you no unasked offers.',
  },
];
