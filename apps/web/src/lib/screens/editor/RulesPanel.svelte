<!-- @component The board's money, and the rules that a game on it starts from. -->
<script lang="ts">
  import { optionNamesOf, optionsOn, type OptionName, type Options } from '@freehold/engine';
  import { formatNumber, t } from '@freehold/i18n';
  import { mistakesIn, scaleMoney, withOwnOptions, withSignAfter } from '@freehold/views/editor';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import HouseRules from '$lib/table/rules/HouseRules.svelte';
  import OptionField from '$lib/table/rules/OptionField.svelte';
  import CashNotice from './CashNotice.svelte';
  import type { Editor } from './editor.svelte.ts';
  import NameInput from './NameInput.svelte';

  let { editor }: { editor: Editor } = $props();

  const FACTORS = [0.1, 0.5, 2, 10, 1000];

  /** Nearly every board with money of its own sets these, so they are not folded away with the rest. */
  const SUMS: readonly OptionName[] = ['startingCash', 'salary', 'jailFine'];
  const REST = optionNamesOf('classic').filter((name) => !SUMS.includes(name));

  const { board } = $derived(editor);
  const values = $derived(optionsOn(board, 'classic') as Options);
  const sides = $derived(
    // These show the board's own choice, though a reader's locale may place a currency's symbol otherwise.
    [
      { value: false, label: board.currency + formatNumber(values.startingCash) },
      { value: true, label: `${formatNumber(values.startingCash)} ${board.currency}` },
    ],
  );
  const others = $derived(
    mistakesIn(editor.mistakes, { part: 'board' }).filter(
      ({ field }) => field !== 'name' && field !== 'currency',
    ),
  );

  /** Typing in one field is one change. A switch has no id, so each press of it is a change of its own. */
  function set(options: Partial<Options>): void {
    editor.edit(withOwnOptions(board, options), { field: document.activeElement?.id || undefined });
  }
</script>

<div class="stack">
  <h2>{t`Money`}</h2>
  <div class="sign">
    <Field label={t`Sign`} error={editor.errorIn({ part: 'board', field: 'currency' })}>
      <NameInput
        maxlength={4}
        autocapitalize="none"
        value={board.currency}
        onchange={(currency) => editor.edit({ ...board, currency }, { field: 'currency' })}
      />
    </Field>
    <Segmented
      label={t`Before or after`}
      options={sides}
      bind:value={() => board.currencyAfter ?? false, (after) => editor.edit(withSignAfter(board, after))}
    />
  </div>
  {#each SUMS as name (name)}
    <OptionField
      {name}
      rules="classic"
      {board}
      value={values[name]}
      onchange={(value) => set({ ...values, [name]: value })}
    />
  {/each}
  <CashNotice {editor} />
  <fieldset>
    <legend class="fine">{t`Change every amount at once`}</legend>
    <div class="row">
      {#each FACTORS as factor (factor)}
        {const scaled = $derived(scaleMoney(board, factor))}
        <Button
          size="small"
          disabledBecause={scaled ? null : t`Some amounts would be too large.`}
          onclick={() => scaled && editor.edit(scaled)}
        >
          {factor < 1 ? `÷ ${1 / factor}` : `× ${formatNumber(factor)}`}
        </Button>
      {/each}
    </div>
  </fieldset>
  <h2>{t`The board’s own rules`}</h2>
  <p class="muted fine">
    {t`Every game on this board starts from these, though its players may change them.`}
  </p>
  {#each others as { message }, place (place)}<Notice tone="danger">{message}</Notice>{/each}
  <HouseRules
    rules="classic"
    board={withOwnOptions(board, {})}
    only={REST}
    bind:options={
      () => board.options ?? {},
      (options) => set({ ...options, ...Object.fromEntries(SUMS.map((name) => [name, values[name]])) })
    }
  />
</div>

<style>
  h2 {
    font-size: var(--text-lg);
  }

  h2:not(:first-child) {
    margin-top: var(--space-3);
  }

  .sign {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    align-items: start;
    gap: var(--space-3);
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 600;
  }
</style>
