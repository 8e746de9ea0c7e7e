<!-- @component The boards that a new one can start from. -->
<script lang="ts">
  import type { Board } from '@freehold/engine';
  import { onMount } from 'svelte';
  import { BUILT_IN_BOARDS, exampleBoards, type OfferedBoard } from '$lib/files/boards/offered.ts';
  import BoardThumbnail from '$lib/table/board/BoardThumbnail.svelte';

  let { onchoose }: { onchoose: (board: Board) => void } = $props();

  let examples = $state.raw<OfferedBoard[]>([]);

  onMount(() => void exampleBoards().then((found) => (examples = found)));
</script>

<ul class="plain-list">
  {#each [...BUILT_IN_BOARDS, ...examples] as { board, caption } (board)}
    <li>
      <button class="card" onclick={() => onchoose(board)}>
        <BoardThumbnail {board} />
        <span class="column"><b>{caption.label}</b> <span class="muted fine">{caption.help}</span></span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
    gap: var(--space-3);
  }

  button {
    display: grid;
    grid-template-columns: clamp(60px, 20%, 84px) minmax(0, 1fr);
    align-items: center;
    gap: 14px;
    width: 100%;
    height: 100%;
    padding: var(--space-3) 14px;
    line-height: 1.3;
    text-align: start;
    transition:
      translate var(--calm) var(--ease),
      box-shadow var(--calm);
  }

  button:hover {
    translate: 0 -2px;
    box-shadow: var(--shadow-2);
  }

  b {
    font: 600 1.08rem / 1.4 var(--font-display);
  }
</style>
