<!-- @component A player's deeds, each with its rent. A press opens the square. -->
<script lang="ts">
  import type { GameState, Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeLevel, formatMoney } from '@freehold/narration';
  import { groupsHeldBy, typicalRent } from '@freehold/views';
  import DeedName from './DeedName.svelte';
  import { useScreen } from './screen.svelte.ts';

  let { state, seat }: { state: GameState; seat: Seat } = $props();

  const screen = useScreen();
  const deeds = $derived(groupsHeldBy(state, seat).flatMap(({ squares }) => squares));
</script>

{#if deeds.length > 0}
  <ul class="plain-list" aria-label={t`Deeds`}>
    {#each deeds as square (square)}
      <li>
        <button class="list-row line" onclick={() => screen.open({ kind: 'square', square })}>
          <DeedName {state} {square} />
          {#if !state.mortgaged[square]}
            {const rent = $derived(formatMoney(state, typicalRent(state, square)))}
            {const level = $derived(state.levels[square])}
            <small class="muted figure">
              {level > 0 ? t`${describeLevel(level)}, rent ${rent}` : t`rent ${rent}`}
            </small>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  button {
    justify-content: space-between;
    gap: var(--space-3);
    min-height: 34px;
    padding-block: 0;
  }
</style>
