import {
  isOpenToAll,
  SQUARE_COMMANDS,
  type Command,
  type Fact,
  type Seat,
  type Step,
  type Wait,
} from '@freehold/engine';

/** When the open decision began, and who has been holding it up. It follows from the steps and their times. */
export interface Timing {
  /** The clock runs from here. Free moves do not wind it back, and it stands still during an interruption. */
  decisionFrom: number;
  /** What the screens are showing, and since when. Computer players wait until it has been seen. */
  shown: { readonly facts: readonly Fact[]; readonly from: number };
  /** The `roll` or `end` that a free move has interrupted. */
  interrupted: { readonly at: number; readonly spent: number; readonly outOfTurn: boolean } | null;
  /** By seat: offers, and proposals to stop, made out of turn in this round. */
  interruptions: number[];
  /** By seat: free moves made in this turn of somebody else's. */
  movesOutOfTurn: number[];
}

/** The timing of a game that has just opened. */
export function openTiming(facts: readonly Fact[], at: number): Timing {
  return {
    decisionFrom: at,
    shown: { facts, from: at },
    interrupted: null,
    interruptions: [],
    movesOutOfTurn: [],
  };
}

/** Whether a command asks others for an answer before play can go on. */
export function asksOthers({ type }: Command): boolean {
  return type === 'offer' || type === 'propose-stop';
}

/** Accounts for a step, which led from one wait to another. */
export function timeStep(
  timing: Timing,
  before: { readonly wait: Wait | null; readonly turn: Seat },
  { command, facts }: Step,
  wait: Wait | null,
  at: number,
): void {
  const has = (type: Fact['type']): boolean => facts.some((fact) => fact.type === type);
  const outOfTurn = isOpenToAll(before.wait) && command.seat !== before.turn;
  const sameWait = wait?.to === before.wait?.to && wait?.seat === before.wait?.seat;
  const movedOn = has('rolled') || has('turn-started');

  if (outOfTurn) count(timing.movesOutOfTurn, command.seat);
  if (outOfTurn && asksOthers(command)) count(timing.interruptions, command.seat);
  if (has('turn-started')) timing.movesOutOfTurn = [];
  if (has('round-started')) timing.interruptions = [];
  if (movedOn || !outOfTurn || !sameWait) timing.shown = { facts, from: at };

  if (movedOn) {
    timing.interrupted = null;
    timing.decisionFrom = at;
  } else if (isOpenToAll(before.wait) && !sameWait) {
    timing.interrupted = { at, spent: at - timing.decisionFrom, outOfTurn };
    timing.decisionFrom = at;
  } else if (timing.interrupted && isOpenToAll(wait)) {
    timing.decisionFrom = at - timing.interrupted.spent;
    timing.interrupted = null;
  } else if (!sameWait || !(outOfTurn || (SQUARE_COMMANDS as readonly string[]).includes(command.type))) {
    timing.decisionFrom = at;
  }
}

function count(counts: number[], seat: Seat): void {
  counts[seat] = (counts[seat] ?? 0) + 1;
}
