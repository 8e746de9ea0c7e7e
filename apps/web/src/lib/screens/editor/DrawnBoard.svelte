<!-- @component The board as the table will draw it, with its mistakes marked and the selected square's deed in the middle. -->
<script lang="ts">
  import { createPosition, initialState, type SquareIndex } from '@freehold/engine';
  import { mistakesIn } from '@freehold/views/editor';
  import Board from '$lib/table/board/Board.svelte';
  import DeedCard from '$lib/table/board/DeedCard.svelte';
  import type { Editor } from './editor.svelte.ts';

  let { editor, onselect }: { editor: Editor; onselect: (square: SquareIndex) => void } = $props();

  const { board, selected, mistakes } = $derived(editor);
  const game = $derived(initialState(createPosition({ board, players: [] })));
  const marks = $derived(
    board.squares.map((_, square) =>
      mistakesIn(mistakes, { part: 'square', square }).length > 0
        ? { strength: 0.6, label: '!' }
        : { strength: 0, label: '' },
    ),
  );
</script>

<div class="marked">
  <Board state={game} hidePieces highlights={[selected]} heat={marks} {onselect}>
    {#snippet centre({ wordless })}
      <div class="column middle" aria-hidden="true">
        {#if !wordless}<p class="truncated"><bdi>{board.name}</bdi></p>{/if}
        <div class={['deed', { wordless }]}>
          <DeedCard state={game} square={selected} hideStatus={game.layout.groupOf[selected] >= 0} />
        </div>
      </div>
    {/snippet}
  </Board>
</div>

<style>
  /* A mistake's mark is a badge in the corner, clear of the name that may be the mistake. */
  .marked :global(.tag) {
    position: absolute;
    inset: auto 2px 2px auto;
    width: 1.4em;
    border-radius: 50%;
    background: var(--danger);
    font-size: clamp(10px, 2vmin, 15px);
    text-align: center;
  }

  .middle {
    align-items: center;
    gap: 3cqh;
    max-width: 90cqw;
    max-height: 96cqh;
    overflow: hidden;
  }

  p {
    flex: none;
    max-width: 100%;
    font: 600 7.5cqw / 1.25 var(--font-display);
  }

  .deed {
    width: 15.5em;
    font-size: min(100cqh / 30, 16px);
  }

  .wordless {
    width: 17em;
    font-size: calc(100cqh / 24);
  }
</style>
