<!-- @component The board as a list, for screen readers and for boards too small to read. Each line opens its square. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeSquare } from '@freehold/narration';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  const screen = useScreen();
  const { state } = $derived(screen);
</script>

<TableDialog title={t`The squares`}>
  <ol class="plain-list">
    {#each state.board.squares.keys() as square (square)}
      <li>
        <button class="list-row" onclick={() => screen.open({ kind: 'square', square })}>
          <span class="muted figure">{square}</span>
          <Sentence phrase={describeSquare(state, square)} cast={state} />
        </button>
      </li>
    {/each}
  </ol>
</TableDialog>

<style>
  button {
    display: grid;
    grid-template-columns: 2.2em minmax(0, 1fr);
  }
</style>
