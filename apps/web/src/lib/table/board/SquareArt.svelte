<!-- @component The drawing of a kind of square. -->
<script lang="ts">
  import type { Square } from '@freehold/engine';
  import { drawingOf } from './square-art.ts';

  let { square, size = '100%' }: { square: Pick<Square, 'kind' | 'name'>; size?: string } = $props();
</script>

<svg viewBox="0 0 48 48" style:width={size} style:height={size} aria-hidden="true">
  {#each drawingOf(square) as [path, color, line] (path)}
    <path
      d={path}
      style:fill={line ? 'none' : color}
      style:stroke={line ? color : null}
      stroke-width={line}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
