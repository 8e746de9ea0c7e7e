<!-- @component A square picture that is drawn at one size, such as a board with room for its names, and scaled to fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { from, children }: { from: number; children: Snippet } = $props();

  let width = $state(0);
</script>

<div class="frame" inert bind:clientWidth={width}>
  <div class="picture" style:width="{from}px" style:scale={width / from}>{@render children()}</div>
</div>

<style>
  .frame {
    position: relative;
    aspect-ratio: 1;
  }
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }
</style>
