<!-- @component The way that the last command took through the chart, in words. Each state of it can be chosen. -->
<script lang="ts">
  import type { Lighting } from '@freehold/diagram';
  import { t } from '@freehold/i18n';
  import Icon from '$lib/kit/Icon.svelte';

  let { lighting, onselect }: { lighting: Lighting; onselect: (state: string) => void } = $props();

  const states = $derived(lighting.command ? lighting.visited : [lighting.current]);
</script>

<ol class="plain-list line fine" aria-label={t`Path of the last command`}>
  {#each states as state, place (place)}
    {const isLast = $derived(place === states.length - 1)}
    <li class="line">
      {#if place === 1}<span class="command">{lighting.command}</span>{/if}
      {#if place > 0}<Icon name="right" size={13} />{/if}
      <button aria-current={isLast ? 'step' : undefined} onclick={() => onselect(state)}>{state}</button>
    </li>
  {/each}
</ol>

<style>
  ol,
  li {
    gap: 0 1px;
  }
  ol {
    flex-wrap: wrap;
  }
  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0 5px;
    border-radius: var(--radius-sm);
    font-weight: 600;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current] {
    padding: 0 8px;
    background: var(--brass-bright);
    color: #26231c;
  }
  .command {
    padding: 0 5px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
