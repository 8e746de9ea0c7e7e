import type { GameState, Seat, WaitName } from '@freehold/engine';
import type { Theme } from '../../packages/learning/src/puzzles/stored.ts';
import { bidLead, offerLead, tradeLead } from './deals.ts';
import type { Lead } from './ideas.ts';
import { buildLead, jailLead, raiseLead } from './property.ts';

/** One kind of position to look for. A theme has two where its right answer could otherwise be guessed. */
export interface Vein {
  readonly theme: Theme;
  readonly wait: WaitName;
  /** How many puzzles are wanted of it. */
  readonly quota: number;
  readonly leadIn: (state: GameState, seat: Seat) => Lead | null;
}

/** Each has its own run of seeds, by its place here. */
export const VEINS: readonly Vein[] = [
  { theme: 'offer', wait: 'offer', quota: 16, leadIn: offerLead.bind(null, 'accept') },
  { theme: 'offer', wait: 'offer', quota: 18, leadIn: offerLead.bind(null, 'reject') },
  { theme: 'bid', wait: 'bid', quota: 16, leadIn: bidLead.bind(null, 'bid') },
  { theme: 'bid', wait: 'bid', quota: 6, leadIn: bidLead.bind(null, 'pass') },
  { theme: 'build', wait: 'end', quota: 20, leadIn: buildLead.bind(null, 'choice') },
  { theme: 'build', wait: 'end', quota: 10, leadIn: buildLead.bind(null, 'timing') },
  { theme: 'raise', wait: 'debt', quota: 20, leadIn: raiseLead },
  { theme: 'trade', wait: 'end', quota: 24, leadIn: tradeLead },
  { theme: 'jail', wait: 'roll', quota: 6, leadIn: jailLead },
];
