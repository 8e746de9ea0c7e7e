import { isOpenToAll, pending, type Command, type GameState, type Seat } from '@freehold/engine';
import { assistedCommand } from '../assist.ts';
import type { TableSettings } from '../settings.ts';
import type { StandingBid } from '../table.ts';

/** What holds a local table back, or spurs it on. */
export interface Mood {
  settings: TableSettings;
  standingBids: readonly StandingBid[];
  paused: false | 'player' | 'dialog';
  skipping: boolean;
  /** The people have said to go on without them. */
  watching: boolean;
  /** A step that undo returned to. The table sends nothing for a person there, or it would undo the undo. */
  heldAt: number | null;
  trouble: string | null;
}

/** Who moves next at a local table. */
export type Cue =
  | { readonly by: 'nobody' }
  | { readonly by: 'person'; readonly seat: Seat }
  | { readonly by: 'computer'; readonly bot: string }
  | { readonly by: 'table'; readonly command: Command };

/** The seats that people play. */
export function peopleOf({ players }: GameState): Seat[] {
  return [...players.keys()].filter((seat) => players[seat].bot === null);
}

/** There were people at the table, and all of them are bankrupt while the game goes on. */
export function peopleAreOut(state: GameState): boolean {
  const people = peopleOf(state);
  return !state.result && people.length > 0 && people.every((seat) => state.players[seat].bankrupt);
}

/** Whose move it is, once pauses and the chores that the table does are allowed for. */
export function cueOf(state: GameState, mood: Mood): Cue {
  if (!state.wait || mood.trouble || (peopleAreOut(state) && !mood.watching)) return { by: 'nobody' };
  const { seat } = state.wait;
  const { bot } = state.players[seat];
  const held = mood.paused && isOpenToAll(state.wait);
  if (bot !== null) return held ? { by: 'nobody' } : { by: 'computer', bot };
  const command =
    held || mood.heldAt === state.step ? null : assistedCommand(state, mood.settings, mood.standingBids);
  return command ? { by: 'table', command } : { by: 'person', seat };
}

/** An auction is open in which no person is left to decide anything, and it is to show as one result. */
export function isQuickAuction(state: GameState, { settings, standingBids }: Mood): boolean {
  const automatic = (seat: Seat): boolean =>
    state.players[seat].bot !== null || standingBids.some((bid) => bid.seat === seat);
  return settings.quickAuctions && pending(state, 'auction')?.bidders.every(automatic) === true;
}
