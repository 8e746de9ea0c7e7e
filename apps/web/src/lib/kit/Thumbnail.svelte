<!-- @component A board in miniature, as wide as its parent: a ring of squares, some of them coloured. -->
<script lang="ts">
  import { layOutRing } from './ring.ts';

  let { colors }: { colors: readonly (string | undefined)[] } = $props();

  const ring = $derived(layOutRing(colors.length, 100, 100));
</script>

<svg viewBox="-4 -4 108 108" aria-hidden="true">
  <rect x="-4" y="-4" width="108" height="108" rx="9" fill="var(--frame)" />
  <rect width="100" height="100" fill="var(--pine)" />
  {#each ring.cells as { x, y, width, height }, index (index)}
    <rect class="square" {x} {y} {width} {height} style:fill={colors[index]} />
  {/each}
</svg>

<style>
  svg {
    display: block;
  }
  .square {
    fill: light-dark(#fdf8ea, #c9c3b0);
    stroke: rgb(60 40 10 / 0.3);
    stroke-width: 0.6;
  }
</style>
