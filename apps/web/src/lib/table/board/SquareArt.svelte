<!-- @component The drawing of a kind of square. -->
<script lang="ts">
  import type { Square } from '@freehold/engine';
  import type { Shape } from './shapes.ts';
  import { drawingOf } from './square-art.ts';

  interface Props {
    square: Pick<Square, 'kind' | 'name'>;
    /** A picture of its own, in place of its kind's. */
    picture?: readonly Shape[];
    size?: string;
  }

  let { square, picture, size = '100%' }: Props = $props();
</script>

<svg viewBox="0 0 48 48" style:width={size} style:height={size} aria-hidden="true">
  {#each picture ?? drawingOf(square) as [path, color, line] (path)}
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
