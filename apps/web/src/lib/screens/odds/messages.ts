import type { GroupReturns, LandingOdds, OddsQuestion, Setting } from '@freehold/odds';

/** What the odds page asks its worker. */
export interface Asked {
  readonly setting: Setting;
  readonly question: Required<OddsQuestion>;
}

/** What the worker gives back. */
export interface Reply {
  readonly odds: LandingOdds;
  readonly returns: readonly GroupReturns[];
}
