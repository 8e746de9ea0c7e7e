<!-- @component The tabs beside the replay's board. Each is mounted when it is first shown, and kept from then on. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { SvelteSet } from 'svelte/reactivity';
  import Notice from '$lib/kit/Notice.svelte';
  import Tabs from '$lib/kit/Tabs.svelte';
  import Inspector from './Inspector.svelte';
  import SearchableLog from './SearchableLog.svelte';
  import type { Study } from './study.svelte.ts';

  /** `shown` is a tab's name, which also opens it from an address, as `panel=NAME`. */
  let { study, shown = $bindable() }: { study: Study; shown: string } = $props();

  const TABS = [
    { name: 'log', label: t`Log`, icon: 'list' },
    { name: 'inspect', label: t`Inspect`, icon: 'search' },
    { name: 'review', label: t`Review`, icon: 'graph' },
  ] as const;

  const hasMoney = $derived(study.view.state.rules.money);
  const tabs = $derived(TABS.filter(({ name }) => hasMoney || name !== 'review'));
  const present = $derived(tabs.find(({ name }) => name === shown) ?? tabs[0]);
  const opened = new SvelteSet<string>();
  $effect.pre(() => void opened.add(present.name));
</script>

<div class="panels card">
  <Tabs {tabs} bind:chosen={() => tabs.indexOf(present), (place) => (shown = tabs[place].name)}>
    {#each opened as name (name)}
      <div hidden={name !== present.name}>
        {#if name === 'log'}<SearchableLog {study} />
        {:else if name === 'inspect'}<Inspector {study} />
        {:else}
          {#await import('./review/Review.svelte') then { default: Review }}
            <Review {study} />
          {:catch}
            <Notice tone="danger">{t`This panel could not be fetched. Reload the page to try again.`}</Notice>
          {/await}
        {/if}
      </div>
    {/each}
  </Tabs>
</div>

<style>
  div {
    height: 100%;
    overflow: clip;
  }
</style>
