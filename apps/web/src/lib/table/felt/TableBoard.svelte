<!-- @component The board as the stage has it, with the felt in its middle and any figures that the page puts on its squares. -->
<script lang="ts">
  import { stakeOf } from '@freehold/views';
  import Board from '$lib/board/Board.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import Felt from './Felt.svelte';

  const screen = useScreen();
  const { state, stride } = $derived(screen.stage);
  const { heat } = $derived(screen.extensions);

  const { squares: highlights } = $derived(stakeOf(state));
</script>

{#snippet figure(square: number)}
  {#if heat?.[square]?.label}<span class="heat figure">{heat[square].label}</span>{/if}
{/snippet}

<div class="frame">
  <Board
    {state}
    {highlights}
    {stride}
    fill
    heat={heat?.map(({ strength }) => strength)}
    overlay={heat ? figure : undefined}
    onselect={(square) => screen.open({ kind: 'square', square })}
  >
    {#snippet centre({ wordless })}<Felt {wordless} />{/snippet}
  </Board>
</div>

<style>
  .frame {
    position: relative;
    height: 100%;
  }
  .heat {
    padding: 0 0.3em;
    border-radius: var(--radius-sm);
    background: var(--ink);
    color: var(--page);
    font-size: clamp(8px, 1.5vmin, 13px);
    font-weight: 700;
  }
</style>
