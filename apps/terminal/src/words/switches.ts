import type { TableSettings } from '@freehold/table';

/** A setting that is on or off, as people read it and type it. */
export interface Switch {
  readonly setting: Exclude<keyof TableSettings, 'speed'>;
  readonly word: string;
  readonly label: string;
  readonly help: string;
}

/** The chores that a table can take over. */
export const SWITCHES: readonly Switch[] = [
  {
    setting: 'autoEnd',
    word: 'auto-end',
    label: 'End turns for me',
    help: 'Ends your turn when you could not build or lift a mortgage.',
  },
  {
    setting: 'autoPass',
    word: 'auto-pass',
    label: 'Pass for me',
    help: 'Passes when you cannot raise the bid.',
  },
  {
    setting: 'quickAuctions',
    word: 'quick-auctions',
    label: 'Quick auctions',
    help: 'Shows bidding among computer players as one result.',
  },
  {
    setting: 'muteOffers',
    word: 'mute-offers',
    label: 'Mute offers',
    help: 'Computer players make you no unasked offers.',
  },
];
