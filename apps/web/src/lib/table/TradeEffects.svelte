<!-- @component What a trade would mean for one player: groups made and broken, interest owed, and the cash left. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import { formatMoney } from '@freehold/narration';
  import type { TradeSide } from '@freehold/table';
  import Icon from '$lib/design/Icon.svelte';

  let { state, side }: { state: GameState; side: TradeSide } = $props();
</script>

<ul class="plain-list">
  {#each side.completes as group (group.index)}
    <li class="completes"><Icon name="check" size={14} /> Completes {group.name}</li>
  {/each}
  {#each side.breaks as group (group.index)}
    <li class="breaks"><Icon name="warning" size={14} /> Breaks up {group.name}</li>
  {/each}
  {#if side.interest > 0}<li>Owes {formatMoney(state, side.interest)} interest</li>{/if}
  <li>Left with <bdi dir="ltr">{formatMoney(state, side.cashAfter)}</bdi></li>
</ul>

<style>
  ul {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .completes {
    color: var(--good);
    font-weight: 700;
  }
  .breaks {
    color: var(--danger);
    font-weight: 700;
  }
</style>
