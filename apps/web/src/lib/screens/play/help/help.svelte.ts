import { t } from '@freehold/i18n';
import type { Table, TableView } from '@freehold/table';
import type * as Advice from '@freehold/views/help';
import { createSubscriber } from 'svelte/reactivity';
import type { MenuItem, SquareHeat } from '$lib/table/extensions.ts';

/** What help has been asked for at a local table. Its code is fetched when it is first wanted. */
export class Help {
  advice: typeof Advice | null = $state.raw(null);
  hasFailed = $state(false);
  showsOdds = $state(false);
  showsTrades = $state(false);

  readonly #table: Table;
  readonly #follow: () => void;
  /** A hint is for one position, and goes when that does. */
  #hinted: TableView['state'] | null = $state.raw(null);
  #hint: Advice.Hint | null = $state.raw(null);

  readonly isHinting = $derived.by(() => this.#hinted === this.#view.state);
  readonly hint = $derived.by(() => (this.isHinting ? this.#hint : null));
  readonly odds = $derived.by(() => (this.showsOdds ? this.advice?.turnOddsFor(this.#view) : null));
  readonly heat: SquareHeat[] | undefined = $derived(this.odds?.heat);
  readonly menu: MenuItem[] = $derived([
    { label: t`Hint`, icon: 'hint', key: 'h', onselect: () => this.toggleHint() },
    {
      label: this.showsOdds ? t`Hide the odds of your next turn` : t`Show the odds of your next turn`,
      icon: 'dice',
      key: 'o',
      onselect: () => this.toggle('showsOdds'),
    },
  ]);

  constructor(table: Table) {
    this.#table = table;
    this.#follow = createSubscriber((update) => table.subscribe(update));
  }

  get #view(): TableView {
    this.#follow();
    return this.#table.view();
  }

  toggleHint(): void {
    const asked = this.isHinting ? null : this.#view.state;
    [this.#hinted, this.#hint] = [asked, null];
    if (asked === null) return;
    this.#fetch(async ({ hintFor }) => {
      const hint = await hintFor(this.#table);
      if (this.#hinted === asked) [this.#hinted, this.#hint] = [hint && asked, hint];
    });
  }

  toggle(what: 'showsOdds' | 'showsTrades'): void {
    this[what] = !this[what];
    if (this.showsTrades) this.#table.noteHint();
    this.#fetch();
  }

  #fetch(use?: (advice: typeof Advice) => Promise<void>): void {
    import('@freehold/views/help')
      .then((advice) => {
        [this.advice, this.hasFailed] = [advice, false];
        return use?.(advice);
      })
      .catch(() => ([this.hasFailed, this.#hinted] = [true, null]));
  }
}
