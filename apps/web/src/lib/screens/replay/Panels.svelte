<!-- @component The tabs beside the replay's board. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { Tabs } from 'bits-ui';
  import { SvelteSet } from 'svelte/reactivity';
  import Icon from '$lib/kit/Icon.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import { REPLAY_PANELS } from './panels.ts';
  import type { Study } from './study.svelte.ts';

  let { study, shown = $bindable() }: { study: Study; shown: string } = $props();

  const hasMoney = $derived(study.view.state.rules.money);
  const offered = $derived(REPLAY_PANELS.filter(({ needsMoney }) => hasMoney || !needsMoney));
  const present = $derived((offered.find(({ name }) => name === shown) ?? offered[0]).name);
  const opened = new SvelteSet<string>();

  $effect.pre(() => void opened.add(present));
</script>

<div class="panels card">
  <Tabs.Root bind:value={() => present, (name) => (shown = name)}>
    <Tabs.List aria-label={t`Panels`}>
      {#each offered as { name, label, icon } (name)}
        <Tabs.Trigger value={name}><Icon name={icon} size={17} />{label}</Tabs.Trigger>
      {/each}
    </Tabs.List>
    {#each offered as { name, load } (name)}
      <Tabs.Content value={name} tabindex={-1}>
        {#if opened.has(name)}
          {#await load() then Content}
            <Content {study} />
          {:catch}
            <Notice tone="danger">{t`This panel could not be fetched. Reload the page to try again.`}</Notice>
          {/await}
        {/if}
      </Tabs.Content>
    {/each}
  </Tabs.Root>
</div>

<style>
  .panels {
    height: 100%;
    overflow: clip;
  }
  .panels > :global([data-tabs-root]) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .panels :global([role='tablist']) {
    display: flex;
    padding-inline: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .panels :global([role='tab']) {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: var(--control);
    margin-bottom: -1px;
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 600;
    outline-offset: -4px;
  }
  .panels :global([role='tab']:is(:hover, [aria-selected='true'])) {
    color: var(--ink);
  }
  .panels :global([role='tab'][aria-selected='true']) {
    border-color: var(--accent);
  }
</style>
