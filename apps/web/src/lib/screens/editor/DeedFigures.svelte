<!-- @component The selected deed's price and rents, with the rents that its price suggests. -->
<script lang="ts">
  import { takesBuildings, type Deed } from '@freehold/engine';
  import { formatNumber, t } from '@freehold/i18n';
  import { formatMoney } from '@freehold/narration';
  import {
    allowBuildings,
    rentLabelsOf,
    rentsOf,
    replaceSquare,
    reprice,
    shareFigures,
    suggestionFor,
    withRents,
  } from '@freehold/views/editor';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Switch from '$lib/kit/Switch.svelte';
  import type { Editor } from './editor.svelte.ts';
  import Fields from './Fields.svelte';
  import FigureField from './FigureField.svelte';

  let { editor, deed }: { editor: Editor; deed: Deed } = $props();

  /** On a phone, three figures of this size do not fit side by side. */
  const WIDE_FROM = 10_000_000;

  const { board, selected: index } = $derived(editor);
  const { currency } = $derived(board);
  const rents = $derived(rentsOf(deed));
  const suggested = $derived(suggestionFor(board, index));
  const shared = $derived(shareFigures(board, index));
  const differs = $derived(
    deed.kind !== 'street' && JSON.stringify(shared.squares) !== JSON.stringify(board.squares),
  );

  function set(field: string, changed: Deed): void {
    editor.edit(replaceSquare(board, index, changed), { field: `${index} ${field}` });
  }
</script>

<Fields>
  <FigureField
    label={t`Price`}
    {currency}
    value={deed.price}
    onchange={(price) => editor.edit(reprice(board, index, price), { field: `${index} price` })}
  />
  {#if deed.kind === 'street' && takesBuildings(deed)}
    <FigureField
      label={t`Each house`}
      {currency}
      value={deed.houseCost}
      onchange={(houseCost) => set('houseCost', { ...deed, houseCost })}
    />
  {/if}
</Fields>
{#if deed.kind !== 'street'}
  <p class="muted fine">
    {deed.kind === 'utility'
      ? t`Rent is the roll times a figure, which goes by how many of the group its owner has.`
      : t`Rent goes by how many of the group its owner has.`}
  </p>
{/if}
<Fields columns={Math.max(...rents) < WIDE_FROM ? 3 : 2}>
  {#each rentLabelsOf(deed) as label, place (place)}
    <FigureField
      {label}
      {currency}
      value={rents[place]}
      onchange={(rent) => set(`rent ${place}`, withRents(deed, rents.with(place, rent)))}
    />
  {/each}
</Fields>
<div class="well line fine">
  <Icon name="hint" size={18} />
  {#if suggested}
    <p>
      {t`Suggested for ${formatMoney({ board }, deed.price)}:`}
      <b>
        {rentsOf(suggested)
          .map((rent) => formatNumber(rent))
          .join(' · ')}
      </b>
      {#if suggested.kind === 'street' && takesBuildings(suggested)}
        <br />{t`Each house: ${formatMoney({ board }, suggested.houseCost)}`}
      {/if}
    </p>
    <Button size="small" onclick={() => editor.edit(replaceSquare(board, index, suggested))}>
      {t`Use these`}
    </Button>
  {:else}
    <p class="muted">{t`These are the suggested rents, so they follow the price.`}</p>
  {/if}
</div>
{#if deed.kind === 'street'}
  <Switch
    label={t`Houses and hotels`}
    hint={t`For the whole group. Without them a street has one rent, which the whole group doubles.`}
    bind:checked={() => takesBuildings(deed), (on) => editor.edit(allowBuildings(board, deed.group, on))}
  />
{:else if differs}
  <Button size="small" icon="copy" onclick={() => editor.edit(shared)}>
    {t`Give its group the same figures`}
  </Button>
{/if}

<style>
  .well p {
    flex: 1;
  }
</style>
