<!-- @component A square picture that is drawn at one size, such as a board with room for its names, and scaled to fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { from, children }: { from: number; children: Snippet } = $props();

  let width = $state(0);
</script>

<div class="frame" inert bind:clientWidth={width}>
  <div class="picture" style:--from="{from}px" style:scale={width / from || null}>{@render children()}</div>
</div>

<style>
  .frame {
    position: relative;
    aspect-ratio: 1;
    container-type: inline-size;
  }
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--from);
    transform-origin: 0 0;
    /* Until it has been measured, this divides one length by another. */
    --room: 100cqw;
    scale: tan(atan2(var(--room), var(--from)));
  }
  @property --room {
    syntax: '<length>';
    inherits: false;
    initial-value: 0;
  }
</style>
