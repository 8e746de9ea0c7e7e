<!-- @component The whole chart as nested lists, for a screen reader or for reading through. -->
<script lang="ts">
  import { chartWords, statesIn, type Chart, type Lighting } from '@freehold/diagram';
  import { t } from '@freehold/i18n';
  import { STATE_KINDS } from './state-kinds.ts';
  import Transitions from './Transitions.svelte';

  let { chart, lighting }: { chart: Chart; lighting: Lighting } = $props();
</script>

{#snippet inside(group: string | null, level: number)}
  <ul class="plain-list">
    {#each statesIn(chart, group) as state (state.id)}
      {const isCurrent = $derived(state.id === lighting.current)}
      <li aria-current={isCurrent ? 'step' : undefined}>
        <svelte:element this={`h${level}`} class="name">
          {state.id}
          <small class="eyebrow">
            {isCurrent ? t`${STATE_KINDS[state.kind]}, now` : STATE_KINDS[state.kind]}
          </small>
        </svelte:element>
        <p>{chartWords(state.description)}</p>
        <Transitions {chart} {state} {lighting} />
        {#if state.kind === 'group'}{@render inside(state.id, level + 1)}{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="outline scrolls" role="region" aria-label={t`Outline of the statechart`} tabindex="0">
  {@render inside(null, 2)}
</div>

<style>
  .outline {
    position: absolute;
    inset: 0;
    padding: 0 var(--space-3) var(--space-3);
  }

  li {
    margin-top: var(--space-3);
    padding-left: var(--space-3);
    border-left: 3px solid var(--line);
  }

  li[aria-current] {
    border-color: var(--brass-bright);
  }

  .name {
    font: 700 var(--text-md) var(--font-text);
  }

  p {
    font-size: var(--text-sm);
  }
</style>
