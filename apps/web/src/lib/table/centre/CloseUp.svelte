<!-- @component The mover's square and its neighbours at a size that can be read, for boards whose own squares cannot. -->
<script lang="ts">
  import type { GameState, SquareIndex } from '@freehold/engine';
  import { t, textOf } from '@freehold/i18n';
  import { describeSquare } from '@freehold/narration';
  import { seatsOn } from '@freehold/views';
  import Piece from '$lib/kit/Piece.svelte';
  import SquareFace from '../board/SquareFace.svelte';

  interface Props {
    state: GameState;
    /** The square to show instead of the mover's. */
    pointed?: SquareIndex;
    /** The room that it has, in pixels. */
    width: number;
    height: number;
    onselect: (square: SquareIndex) => void;
  }

  let { state, pointed, width, height, onselect }: Props = $props();

  const MOST_PIECES = 8;

  const tall = $derived(Math.min(170, Math.max(84, height)));
  const reach = $derived(width > tall * 3.9 ? 2 : 1);
  const wide = $derived(Math.min(tall * 0.8, width / (2 * reach + 1)));
  const cell = $derived({ width: wide, height: tall, side: 'bottom', corner: false } as const);
  const { size } = $derived(state.layout);
  const at = $derived(pointed ?? state.players[state.turn.seat].at);
  const offsets = $derived(Array.from({ length: 2 * reach + 1 }, (_, place) => place - reach));
</script>

<div class="close-up" role="group" aria-label={t`Close-up`}>
  {#each offsets as offset (offset)}
    {const index = $derived((at + offset + size) % size)}
    {const seats = $derived(seatsOn(state, index).slice(0, MOST_PIECES))}
    <button
      class={{ here: offset === 0 }}
      style:width="{wide}px"
      style:height="{tall}px"
      aria-label={textOf(describeSquare(state, index))}
      onclick={() => onselect(index)}
    >
      <SquareFace {state} {index} {cell} type={Math.max(10.5, wide * 0.135)} />
      <span class="pieces">
        {#each seats as seat (seat)}
          <Piece
            player={state.players[seat]}
            {seat}
            size={wide / Math.min(4.2, Math.max(3.2, seats.length + 0.2))}
          />
        {/each}
      </span>
    </button>
  {/each}
</div>

<style>
  .close-up {
    display: flex;
    flex: none;
    gap: 1px;
  }
  button {
    position: relative;
    overflow: hidden;
    border-radius: 6px;
    background: var(--square);
    box-shadow: 0 0 0 1px light-dark(transparent, var(--line-strong));
    scale: 0.92;
  }
  .here {
    box-shadow:
      0 0 0 2.5px var(--brass-bright),
      var(--shadow-3);
    scale: 1;
  }
  .pieces {
    position: absolute;
    inset: auto 0 17%;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
  }
  button :global(svg) {
    animation: none;
  }
</style>
