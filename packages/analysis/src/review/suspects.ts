import type { Command, Seat } from '@freehold/engine';
import type { Branch } from './branches.ts';
import type { Decision } from './decisions.ts';
import type { Estimate, Option } from './estimates.ts';
import { LEAST } from './grades.ts';

/** A decision that continuations should look into. */
export interface Suspect {
  readonly decision: Decision;
  readonly outcome: Branch;
  /** The best alternative; for building that may deserve praise, building nothing. */
  readonly foil: Option;
  /** What the judge thinks that it cost; negative for one that may deserve praise. */
  loss: number;
  /** For failing to build: the turns in a row that it went on for, and the round of the last. */
  idle: { turns: number; lastRound: number } | null;
}

/** A longer spell of not building starts another decision. */
const LONGEST_IDLE = 12;
/** Only a player's costliest spells count, or a long stalemate would crowd out every other decision. */
const MOST_SPELLS = 2;
/** Praise is for enterprise: not for turning down a bad idea, nor for a purchase that took no raising of money. */
const VENTURES: readonly Command['type'][] = ['mortgage', 'bid', 'offer', 'counter', 'accept', 'build'];

/** Gathers the suspects among the decisions of a game, which it is shown in order. */
export class Suspects {
  readonly #all: Suspect[] = [];
  readonly #idling = new Map<Seat, Suspect>();

  consider(estimate: Estimate): void {
    const { seat, kind, before, played } = estimate.decision;
    const suspect = suspectOf(estimate);
    const spell = this.#idling.get(seat);
    if (kind === 'building' && builds(played)) this.#idling.delete(seat);
    if (suspect?.idle && spell?.idle && before.round - spell.decision.before.round < LONGEST_IDLE) {
      spell.loss += suspect.loss;
      spell.idle = { turns: spell.idle.turns + 1, lastRound: before.round };
    } else if (suspect) {
      this.#all.push(suspect);
      if (suspect.idle) this.#idling.set(seat, suspect);
    }
  }

  found(): Suspect[] {
    const spells = this.#all
      .filter(({ idle, loss }) => idle && loss >= LEAST.inaccuracy)
      .sort((one, other) => other.loss - one.loss);
    const costliestOf = (seat: Seat): Suspect[] =>
      spells.filter(({ decision }) => decision.seat === seat).slice(0, MOST_SPELLS);
    return this.#all.filter(
      (suspect) => !suspect.idle || costliestOf(suspect.decision.seat).includes(suspect),
    );
  }
}

/** Whether a decision was to take part in a trade. */
export function isDeal({ kind, played }: Decision): boolean {
  return kind === 'trade' && played[0].type !== 'reject';
}

/** Whether a decision is of a sort that can be praised. */
export function isVenture({ kind, played }: Decision): boolean {
  return kind !== 'raising' && played.some(({ type }) => VENTURES.includes(type));
}

/** Every trade that was made is a suspect, since that is where the judge is furthest out. */
function suspectOf({ decision, outcome, options }: Estimate): Suspect | null {
  const { played, before } = decision;
  const against = (foil: Option): Suspect => ({ decision, outcome, foil, loss: foil.loss, idle: null });
  const [best] = options;
  if (isDeal(decision)) return against(best);
  if (played.length === 1 && played[0].type === 'end') {
    const plan = options.find(({ commands, loss }) => loss > 0 && builds(commands));
    return plan ? { ...against(plan), idle: { turns: 1, lastRound: before.round } } : null;
  }
  const standstill = options.find(({ commands }) => commands.every(({ type }) => type === 'end'));
  const foil = (builds(played) && standstill) || best;
  if (isVenture(decision) && -foil.loss >= LEAST.good && best.loss < -foil.loss / 3) return against(foil);
  return best.loss >= LEAST.inaccuracy ? against(best) : null;
}

function builds(commands: readonly Command[]): boolean {
  return commands.some(({ type }) => type === 'build');
}
