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
} from '@freehold/engine';
import type { StandingBid } from '@freehold/protocol';
import { standingBidsAfter, type Timer } from '@freehold/table';
import { PATIENCE } from '../limits.ts';
import { openTiming, timeStep, type Timing } from './timing.ts';

/** A room's game, folded from its events. */
export interface OnlineGame {
  readonly header: RecordHeader;
  readonly seed: string;
  readonly luck: Luck;
  readonly startedAt: number;
  /** The seats whose players have left a rated game, in order, with those who left together as one entry. */
  readonly forfeits: (readonly Seat[])[];
  /** Each profile's place in a quick match, and when that was settled. */
  ranked: { readonly places: Readonly<Record<string, number>>; readonly at: number } | null;
  readonly state: GameState;
  /** The record's entries as JSON, which is how they are sent and takes half the memory. A note has no `step`. */
  readonly entries: { readonly step: number | null; readonly json: string }[];
  /** By step: how many entries there were once it had been played. */
  readonly entriesAtStep: number[];
  /** The step that each client's command became, by `commandKey`. */
  readonly stepsByCommand: Map<string, number>;
  readonly timing: Timing;
  /** The time that the game has left, as it was last stored. */
  timer: Timer | null;
  /** The step that opened the latest auction. */
  auctionStep: number;
  standingBids: readonly StandingBid[];
  /** For whom the computer players wait, and at the latest until when. */
  hold: { readonly seat: Seat; readonly until: number } | null;
  /** By seat: how long they have had the computer players wait in this round. An open hold counts in full. */
  heldFor: number[];
  /** By seat: when a stand-in last took over. */
  readonly stoodInAt: number[];
  /** The seats that stay with their stand-ins until their people say that they are back. */
  readonly steppedAway: Set<Seat>;
}

/** A game at step 0. */
export function openGame(header: RecordHeader, seed: string, at: number): OnlineGame {
  return {
    header,
    seed,
    luck: secretLuck(seed),
    startedAt: at,
    forfeits: [],
    ranked: null,
    state: openingState(header),
    entries: [],
    entriesAtStep: [0],
    stepsByCommand: new Map(),
    timing: openTiming(header.opening, at),
    timer: null,
    auctionStep: 0,
    standingBids: [],
    hold: null,
    heldFor: [],
    stoodInAt: [],
    steppedAway: new Set(),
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
    game.standingBids = standingBidsAfter(game.standingBids, entry);
    if (entry.facts.some(({ type }) => type === 'auction-opened')) game.auctionStep = entry.step;
    if (entry.facts.some(({ type }) => type === 'round-started')) game.heldFor = [];
  } else if (entry.note === 'seat-changed') {
    if (entry.bot === null) game.steppedAway.delete(entry.seat);
    if (entry.bot !== null) game.stoodInAt[entry.seat] = at;
    else if (state.wait?.seat === entry.seat) timing.decisionFrom = at;
  }
}

/** How much longer a player may have the computer players wait in this round. */
export function holdLeft({ heldFor }: OnlineGame, seat: Seat): number {
  return PATIENCE.hold - (heldFor[seat] ?? 0);
}

/** Folds the start of a player's hold, or with `null` its end, which gives back the time that was not used. */
export function setHold(game: OnlineGame, seat: Seat | null, at: number): void {
  const { hold, heldFor } = game;
  if (hold && hold.until > at)
    heldFor[hold.seat] = Math.max((heldFor[hold.seat] ?? 0) - (hold.until - at), 0);
  game.hold = seat === null ? null : { seat, until: at + holdLeft(game, seat) };
  if (seat !== null) heldFor[seat] = PATIENCE.hold;
}

/** The entries made since a step. */
export function entriesSince({ entries, entriesAtStep }: OnlineGame, step: number): Entry[] {
  return entries.slice(entriesAtStep[step]).map(({ json }) => JSON.parse(json));
}
