import { tipFor, type Tip } from '@freehold/learning/tips';
import type { TableView } from '@freehold/table';
import { readPreferences, writePreferences } from './preferences.ts';

/** The tips at one table. It reads the preferences once, and remembers each tip as soon as it has been given. */
export class Tips {
  #preferences = readPreferences();
  /** The latest tip, which stands for as long as its step does. */
  #given: { step: number; tip: Tip } | null = null;

  get areOn(): boolean {
    return this.#preferences.tips;
  }

  /** Turning them on starts afresh. */
  set areOn(tips: boolean) {
    this.#change(tips ? { tips, tipsSeen: [] } : { tips });
  }

  /** The tip for the decision that is open; `null` if it needs none. */
  at(view: TableView): Tip | null {
    const { tips, tipsSeen } = this.#preferences;
    if (!tips || !view.features.shortcuts || view.deciding === null) return null;
    if (this.#given?.step === view.state.step) return this.#given.tip;
    const tip = tipFor(view, tipsSeen);
    this.#given = tip && { step: view.state.step, tip };
    if (tip) this.#change({ tipsSeen: [...tipsSeen, tip.kind] });
    return tip;
  }

  #change(changed: Parameters<typeof writePreferences>[0]): void {
    this.#preferences = { ...this.#preferences, ...changed };
    writePreferences(changed);
  }
}
