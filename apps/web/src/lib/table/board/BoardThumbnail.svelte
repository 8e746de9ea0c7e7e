<!-- @component A board in miniature, with its streets' colours and its currency sign. -->
<script lang="ts">
  import { layoutOf, type Board } from '@freehold/engine';
  import Thumbnail from '$lib/kit/Thumbnail.svelte';

  let { board }: { board: Board } = $props();

  const { kinds, groups, groupOf } = $derived(layoutOf(board));
</script>

<span class="centred" data-sign={board.currency} aria-hidden="true">
  <Thumbnail
    colors={kinds.map((kind, index) => (kind === 'street' ? groups[groupOf[index]].color : undefined))}
  />
</span>

<style>
  span {
    position: relative;
    container-type: inline-size;
  }

  span::after {
    position: absolute;
    color: var(--brass-bright);
    font: 600 28cqw / 1 var(--font-display);
    content: attr(data-sign);
  }
</style>
