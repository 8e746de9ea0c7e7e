<!-- @component A replay's log, with a search box and filters by player and by kind. -->
<script lang="ts">
  import { capitalized, counted, t } from '@freehold/i18n';
  import { describeTopic, TOPICS } from '@freehold/narration';
  import { EVERY_LINE, openSearch } from '@freehold/replay';
  import { untrack } from 'svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import LogWindow from './LogWindow.svelte';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const search = untrack(() => openSearch(study.cursor));
  let view = $state.raw(search.view());
  const { filter, log, isSearching } = $derived(view);
  const isFiltered = $derived(isSearching || log.matches !== null);
  const { filterBy, goToNext } = search;

  $effect(() => search.subscribe((changed) => (view = changed)));

  function press({ key, shiftKey, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (key === 'Enter') goToNext(shiftKey ? -1 : 1);
    if (key === 'Escape') currentTarget.blur();
  }
</script>

<div class="searchable column fine">
  <div class="filters" role="search">
    <input
      type="search"
      aria-label={t`Search the log`}
      placeholder={t`Search`}
      bind:value={() => filter.text, (text) => filterBy({ text })}
      onkeydown={press}
    />
    <select aria-label={t`Player`} bind:value={() => filter.seat, (seat) => filterBy({ seat })}>
      <option value={null}>{t`Anyone`}</option>
      {#each study.replay.record.header.position.players as { name }, value (value)}
        <option {value}>{name}</option>
      {/each}
    </select>
    <select aria-label={t`Kind of line`} bind:value={() => filter.topic, (topic) => filterBy({ topic })}>
      <option value={null}>{t`Any kind`}</option>
      {#each TOPICS as value (value)}<option {value}>
          {capitalized(describeTopic(study.replay.record.header.position, value))}
        </option>{/each}
    </select>
  </div>
  <div class={['matches', { 'visually-hidden': !isFiltered }]}>
    <span class="muted" role="status">
      {#if isSearching}{t`Searching…`}{:else if log.matches !== null}{counted(
          log.matches,
          '# line found',
          '# lines found',
        )}{/if}
    </span>
    {#if isFiltered}
      <Tool icon="up" label={t`Previous match`} onclick={() => goToNext(-1)} />
      <Tool icon="down" label={t`Next match`} onclick={() => goToNext(1)} />
      <Tool icon="close" label={t`Show every line`} onclick={() => filterBy(EVERY_LINE)} />
    {/if}
  </div>
  {#key log}<LogWindow {study} {log} />{/key}
</div>

<style>
  .searchable {
    height: 100%;
  }
  .filters {
    display: grid;
    grid-template-columns: 1.2fr 1fr 1.05fr;
    gap: 6px;
    padding: var(--space-2);
  }
  input,
  select {
    width: 100%;
    min-height: calc(var(--control) - 8px);
    padding: 2px 6px;
    border-radius: var(--radius-sm);
  }
  .matches {
    display: flex;
    align-items: center;
    margin-top: -4px;
    padding: 0 var(--space-2) var(--space-1) var(--space-3);
  }
  .matches span {
    flex: 1;
  }
</style>
