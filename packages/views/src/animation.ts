import { isStep, type Entry, type Fact, type Seat, type SquareIndex } from '@freehold/engine';
import type { Speed } from '@freehold/protocol';
import { factDuration } from '@freehold/table';

/** One moment of an animation: a fact, or one square of a walk. */
export interface Beat {
  readonly fact: Fact;
  /** In milliseconds. */
  readonly duration: number;
  /** Where a piece is drawn meanwhile, if it has further to go in this step. */
  readonly piece: { readonly seat: Seat; readonly at: SquareIndex } | null;
  /** The fact has happened by the end of this beat. Of a walk, that is so only for its last. */
  readonly isWhole: boolean;
  /** Until it has been shown, the next decision would give away how the roll came out. */
  readonly isSuspense: boolean;
}

const SUSPENSE = new Set<Fact['type']>(['rolled', 'moved', 'card-drawn', 'jailed']);

/** What to show of some entries, and for how long, on a ring of some size. */
export function planAnimation(entries: readonly Entry[], speed: Speed, size: number): Beat[] {
  return entries.filter(isStep).flatMap(({ facts }) =>
    facts.flatMap((fact, place): Beat[] => {
      const next = facts.slice(place + 1).find((later) => later.type === 'moved' || later.type === 'jailed');
      const waiting = next ? { seat: next.seat, at: next.from } : null;
      const beat = {
        fact,
        duration: factDuration(fact, speed),
        piece: waiting,
        isWhole: true,
        isSuspense: SUSPENSE.has(fact.type),
      };
      if (fact.type !== 'moved' || fact.steps === 0) return [beat];

      const count = Math.abs(fact.steps);
      return Array.from({ length: count }, (_, taken) => {
        const at = (((fact.from + Math.sign(fact.steps) * (taken + 1)) % size) + size) % size;
        const isWhole = taken + 1 === count;
        return {
          ...beat,
          duration: beat.duration / count,
          isWhole,
          piece: isWhole ? waiting : { seat: fact.seat, at },
        };
      });
    }),
  );
}
