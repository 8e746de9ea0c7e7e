<!-- @component The entry actions and transitions of one state, with their guards and actions by name. -->
<script lang="ts">
  import { notationOf, transitionsOf, type Chart, type ChartState, type Lighting } from '@freehold/diagram';
  import { t } from '@freehold/i18n';

  let { chart, state, lighting }: { chart: Chart; state: ChartState; lighting: Lighting } = $props();

  const transitions = $derived(transitionsOf(chart, state.id));
</script>

{#if transitions.length > 0}
  <ul class="plain-list" aria-label={t`Transitions of ${state.id}`}>
    {#each state.entry as action (action)}<li><code>entry / {action}</code></li>{/each}
    {#each transitions as transition (transition.id)}
      <li>
        <code>{notationOf(chart, transition)}</code>
        <span aria-hidden="true">→ <b>{transition.target}</b></span>
        <span class="visually-hidden">{t`leads to ${transition.target}`}</span>
        {#if lighting.legal.includes(transition.id)}<small class="legal">{t`legal now`}</small>{/if}
        {#if lighting.taken.includes(transition.id)}<small class="taken">{t`just taken`}</small>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
    padding: 2px 0;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  code {
    color: var(--ink-soft);
  }

  small {
    padding: 0 6px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .legal {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .taken {
    background: var(--brass-soft);
    color: var(--brass);
  }
</style>
