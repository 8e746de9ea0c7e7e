import { latestLines, type LogLine } from '@freehold/narration';
import type { TableView } from '@freehold/table';
import type { Animator } from './animator.svelte.ts';

const FIRST_LINES = 50;
const MORE_LINES = 200;

/** The end of a table's log, as far as its animator has shown it. */
export class RecentLog {
  readonly lines: readonly LogLine[];
  #count = $state(FIRST_LINES);

  constructor(view: () => TableView, animator: Animator) {
    let told: readonly LogLine[] = [];
    // A line that was there before stays the same object, so that a step draws only its own lines.
    const all = $derived.by(() => {
      const before = Object.fromEntries(told.map((line) => [line.key, line]));
      const same = ({ key, fact }: LogLine): boolean => fact !== null && before[key]?.fact === fact;
      told = latestLines(view().record, this.#count, view().settings).map((line) =>
        same(line) ? before[line.key] : line,
      );
      return told;
    });
    this.lines = $derived(all.filter(({ fact }) => !fact || !animator.unshown.includes(fact)));
  }

  get hasEarlier(): boolean {
    return this.lines.length > 0 && this.lines[0].step > 0;
  }

  showEarlier(): void {
    this.#count += MORE_LINES;
  }
}
