<!-- @component The board as the animator has it, with its centre and any figures that the page puts on its squares. -->
<script lang="ts">
  import { stakeOf } from '@freehold/views';
  import Board from './board/Board.svelte';
  import { useScreen } from './screen.svelte.ts';
  import Centre from './centre/Centre.svelte';

  const screen = useScreen();
  const { state, stride } = $derived(screen.animator);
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
    {#snippet centre({ wordless })}<Centre {wordless} />{/snippet}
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
