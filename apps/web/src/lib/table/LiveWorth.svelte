<!-- @component The net worth graph of the game at this table. -->
<script lang="ts">
  import { worthOverTime } from '@freehold/views';
  import { untrack } from 'svelte';
  import { soon } from '$lib/kit/soon.ts';
  import { useScreen } from './screen.svelte.ts';
  import WorthGraph from './WorthGraph.svelte';

  const REDRAW_MS = 400;

  const screen = useScreen();
  let points = $state.raw(untrack(() => worthOverTime(screen.view.record)));
  const redraw = soon(() => (points = worthOverTime(screen.view.record)), REDRAW_MS);

  // The graph takes a pass over the whole record, so it follows a moment after a step, never within it.
  $effect(() => {
    void screen.view.record;
    redraw();
  });
</script>

<WorthGraph {points} cast={screen.state} />
