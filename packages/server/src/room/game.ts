import {
  applyEntry,
  isStep,
  openingState,
  secretLuck,
  type Entry,
  type GameState,
  type Luck,
  type RecordHeader,
  type Seat,
  type Step,
} from '@freehold/engine';
import type { StandingBid } from '@freehold/table';
import { openTiming, timeStep, type Timing } from './timing.ts';

/** A room's game, folded from its events. */
export interface OnlineGame {
  readonly header: RecordHeader;
  readonly seed: string;
  readonly luck: Luck;
  readonly state: GameState;
  /** The record's entries as JSON, which is how they are sent and takes half the memory. A note has no `step`. */
  readonly entries: { readonly step: number | null; readonly json: string }[];
  /** By step: how many entries there were once it had been played. */
  readonly entriesAtStep: number[];
  /** The step that each client's command became, by `commandKey`. */
  readonly stepsByCommand: Map<string, number>;
  readonly timing: Timing;
  /** The step that opened the latest auction. */
  auctionStep: number;
  standingBids: readonly StandingBid[];
  hold: { readonly seat: Seat; readonly at: number } | null;
  /** By seat: the last round in which they asked for a moment. */
  readonly heldInRound: number[];
  /** By seat: when a stand-in last took over. */
  readonly stoodInAt: number[];
}

/** A game at step 0. */
export function openGame(header: RecordHeader, seed: string, at: number): OnlineGame {
  return {
    header,
    seed,
    luck: secretLuck(seed),
    state: openingState(header),
    entries: [],
    entriesAtStep: [0],
    stepsByCommand: new Map(),
    timing: openTiming(header.opening, at),
    auctionStep: 0,
    standingBids: [],
    hold: null,
    heldInRound: [],
    stoodInAt: [],
  };
}

/** Ids are the clients' own, so each seat has a set to itself. */
export function commandKey(seat: Seat, id: string): string {
  return `${seat} ${id}`;
}

/** Folds a step or a note into a game. */
export function addEntry(game: OnlineGame, entry: Entry, at: number): void {
  const { state, timing } = game;
  const before = { wait: state.wait, turn: state.turn.seat };
  applyEntry(state, entry);
  game.entries.push({ step: isStep(entry) ? entry.step : null, json: JSON.stringify(entry) });
  if (isStep(entry)) {
    game.entriesAtStep.push(game.entries.length);
    timeStep(timing, before, entry, state.wait, at);
    followAuction(game, entry);
  } else if (entry.note === 'seat-changed') {
    if (entry.bot !== null) game.stoodInAt[entry.seat] = at;
    else if (state.wait?.seat === entry.seat) timing.decisionFrom = at;
  }
}

/** The entries made since a step. */
export function entriesSince({ entries, entriesAtStep }: OnlineGame, step: number): Entry[] {
  return entries.slice(entriesAtStep[step]).map(({ json }) => JSON.parse(json));
}

function followAuction(game: OnlineGame, { step, command, facts }: Step): void {
  if (facts.some(({ type }) => type === 'auction-opened')) game.auctionStep = step;
  if (facts.some(({ type }) => type === 'auction-closed')) game.standingBids = [];
  if (command.type === 'pass')
    game.standingBids = game.standingBids.filter(({ seat }) => seat !== command.seat);
}
