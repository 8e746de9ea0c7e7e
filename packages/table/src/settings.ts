import type { Speed } from '@freehold/protocol';

/** How a table behaves towards the people at it. None of this is part of the record. */
export interface TableSettings {
  readonly speed: Speed;
  /** Sends `end` for a person who could not build or lift a mortgage. */
  readonly autoEnd: boolean;
  /** Sends `pass` for a person who cannot raise the bid. */
  readonly autoPass: boolean;
  /** Shows bidding among computer players alone as one result. */
  readonly quickAuctions: boolean;
  /** Computer players make people no unasked offers. */
  readonly muteOffers: boolean;
}

/** The settings that take the tedium out of a game. */
export const DEFAULT_SETTINGS: TableSettings = {
  speed: 'normal',
  autoEnd: true,
  autoPass: true,
  quickAuctions: true,
  muteOffers: false,
};

/** The settings for scripts: no delay, and no command that was not asked for. */
export const EXACT_SETTINGS: TableSettings = {
  speed: 'instant',
  autoEnd: false,
  autoPass: false,
  quickAuctions: false,
  muteOffers: false,
};
