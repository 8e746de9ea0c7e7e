<!-- @component A replay's log, with a search box and filters by player and by kind. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { capitalized, counted, t } from '@freehold/i18n';
  import { TOPIC_NAMES, TOPICS, type Topic } from '@freehold/narration';
  import { filterLog, type Direction } from '@freehold/replay';
  import Tool from '$lib/kit/Tool.svelte';
  import LogWindow from './LogWindow.svelte';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  let text = $state('');
  let seat = $state<Seat | null>(null);
  let topic = $state<Topic | null>(null);

  const log = $derived(filterLog(study.replay, { text, seat, topic }));

  function goToNext(direction: Direction): void {
    const step = log.next(study.view.step, direction);
    if (step !== null) study.cursor.goTo(step);
  }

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
      bind:value={text}
      onkeydown={press}
    />
    <select aria-label={t`Player`} bind:value={seat}>
      <option value={null}>{t`Anyone`}</option>
      {#each study.replay.record.header.position.players as { name }, value (value)}
        <option {value}>{name}</option>
      {/each}
    </select>
    <select aria-label={t`Kind of line`} bind:value={topic}>
      <option value={null}>{t`Any kind`}</option>
      {#each TOPICS as value (value)}<option {value}>{capitalized(TOPIC_NAMES[value])}</option>{/each}
    </select>
  </div>
  <div class={['matches', { 'visually-hidden': log.matches === null }]}>
    <span class="muted" role="status">
      {log.matches === null ? '' : counted(log.matches, '# line found', '# lines found')}
    </span>
    {#if log.matches !== null}
      <Tool icon="up" label={t`Previous match`} onclick={() => goToNext(-1)} />
      <Tool icon="down" label={t`Next match`} onclick={() => goToNext(1)} />
      <Tool
        icon="close"
        label={t`Show every line`}
        onclick={() => ([text, seat, topic] = ['', null, null])}
      />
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
