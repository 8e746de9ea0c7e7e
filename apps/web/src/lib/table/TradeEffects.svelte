<!-- @component What a trade would mean for one player: groups made and broken, interest owed, and the cash left. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import { capitalized, say } from '@freehold/i18n';
  import { money } from '@freehold/narration';
  import { tradeEffects, type TradeSide } from '@freehold/views';
  import Icon from '$lib/kit/Icon.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';

  let { state, side }: { state: GameState; side: TradeSide } = $props();
</script>

<ul class="plain-list muted fine">
  {#each tradeEffects(state, side) as { kind, text }, place (place)}
    <li class={kind}>
      {#if kind !== 'interest'}<Icon name={kind === 'completes' ? 'check' : 'warning'} size={14} />{/if}
      {capitalized(text)}
    </li>
  {/each}
  <li><Sentence phrase={say`Left with ${money(state, side.cashAfter)}`} /></li>
</ul>

<style>
  ul {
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
