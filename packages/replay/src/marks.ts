import { NOBODY, type GameState, type Seat, type Step } from '@freehold/engine';
import { say, type Phrase } from '@freehold/i18n';
import { nameOf, player } from '@freehold/narration';

/** A step worth jumping to. */
export interface Mark {
  readonly step: number;
  readonly kind: 'trade' | 'group' | 'bankruptcy';
  /** The player that it is mainly about. */
  readonly seat: Seat;
  readonly phrase: Phrase;
}

/** The marks of one step, given who held each whole group before it and the state after it. */
export function marksOf({ step, facts }: Step, groupOwners: readonly Seat[], state: GameState): Mark[] {
  const marks: Mark[] = [];
  const mark = (kind: Mark['kind'], seat: Seat, tell: (who: Phrase) => Phrase): void => {
    marks.push({ step, kind, seat, phrase: tell(player(state, seat)) });
  };

  for (const fact of facts) {
    if (fact.type === 'offer-accepted')
      mark('trade', fact.from, (who) => say`${who} trades with ${player(state, fact.to)}`);
    if (fact.type === 'went-bankrupt')
      mark('bankruptcy', fact.seat, (who) =>
        fact.resigned ? say`${who} resigns` : say`${who} goes bankrupt`,
      );
  }
  state.groupOwners.forEach((seat, group) => {
    if (seat === NOBODY || seat === groupOwners[group]) return;
    mark('group', seat, (who) => say`${who} completes ${nameOf(state.layout.groups[group])}`);
  });
  return marks;
}

const WEIGHTS: Readonly<Record<Mark['kind'], number>> = { trade: 0, group: 1, bankruptcy: 2 };

/** The marks that a timeline of so many columns has room for, by column: where several share one, the weightiest. */
export function thinMarks(marks: readonly Mark[], lastStep: number, columns: number): Map<number, Mark> {
  const shown = new Map<number, Mark>();
  for (const mark of marks) {
    const column = columnOf(mark.step, lastStep, columns);
    const rival = shown.get(column);
    if (!rival || WEIGHTS[mark.kind] > WEIGHTS[rival.kind]) shown.set(column, mark);
  }
  return shown;
}

/** The column of a timeline in which a step falls. */
export function columnOf(step: number, lastStep: number, columns: number): number {
  return Math.round((step / Math.max(1, lastStep)) * (columns - 1));
}
