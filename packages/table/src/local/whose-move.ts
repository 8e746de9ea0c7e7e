import { isOpenToAll, type Command, type GameState, type Seat, type Step } from '@freehold/engine';
import type { StandingBid } from '@freehold/protocol';
import { automaticCommand, isAutomaticAuction } from '../automatic.ts';
import { EXACT_SETTINGS, type TableSettings } from '../settings.ts';
import type { Mark, PauseCause, TableFeatures } from '../table.ts';

/** What holds a local table back, or spurs it on. */
export interface Controls {
  settings: TableSettings;
  standingBids: readonly StandingBid[];
  paused: false | PauseCause;
  skipping: boolean;
  /** The people have said to go on without them. */
  watching: boolean;
  /** A step that undo returned to. The table sends nothing for a person there, or it would undo the undo. */
  heldAt: number | null;
  trouble: string | null;
  marks: readonly Mark[];
  readonly features: TableFeatures;
  /** The table was set for less than a whole game, and that much has been played. */
  readonly isDone: () => boolean;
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

/** Whether a game's time counts: it is under way, and has not been stopped. */
export function timeRuns(state: GameState, { paused, trouble, watching }: Controls): boolean {
  return (
    state.wait !== null && !trouble && (!paused || paused === 'dialog') && (watching || !peopleAreOut(state))
  );
}

/** Whether a step that the table has just made goes by without being shown. */
export function isSkipped(state: GameState, controls: Controls, { command, facts }: Step): boolean {
  if (controls.skipping || controls.settings.speed === 'instant') return true;
  const bidding =
    (command.type === 'bid' || command.type === 'pass') &&
    !facts.some(({ type }) => type === 'auction-closed');
  return bidding && controls.settings.quickAuctions && isAutomaticAuction({ ...controls, state });
}

/** Whose move it is, once pauses and the chores that the table does are allowed for. */
export function cueOf(state: GameState, controls: Controls): Cue {
  const isStopped = controls.trouble || controls.isDone() || (peopleAreOut(state) && !controls.watching);
  if (!state.wait || isStopped) return { by: 'nobody' };
  const { seat } = state.wait;
  const { bot } = state.players[seat];
  const held = controls.paused && isOpenToAll(state.wait);
  if (bot !== null) return held ? { by: 'nobody' } : { by: 'computer', bot };
  const chores = controls.features.shortcuts ? controls.settings : EXACT_SETTINGS;
  const command =
    held || controls.heldAt === state.step
      ? null
      : automaticCommand({ state, standingBids: controls.standingBids }, chores);
  return command ? { by: 'table', command } : { by: 'person', seat };
}
