<!-- @component A few labelled sums of money, side by side. -->
<script lang="ts">
  import type { GameState, Money } from '@freehold/engine';
  import { formatMoney } from '@freehold/narration';

  let { state, sums }: { state: GameState; sums: readonly [label: string, sum: Money | false][] } = $props();
</script>

<dl>
  {#each sums as [label, sum], place (place)}
    {#if sum !== false}
      <div>
        <dt class="eyebrow">{label}</dt>
        <dd class="figure">{formatMoney(state, sum)}</dd>
      </div>
    {/if}
  {/each}
</dl>

<style>
  dl {
    display: flex;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  div {
    flex: 1;
    padding: 6px var(--space-1) var(--space-1);
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dd {
    font: 620 1.25rem / 1.25 var(--font-display);
  }

  /* Beside a decision's own words, a phone on its side has no room for them. */
  @media (max-height: 420px) {
    :global([data-decision]) dl {
      display: none;
    }
  }
</style>
