<!-- @component The net worth graph of the game at this table. -->
<script lang="ts">
  import { worthOverTime } from '@freehold/views';
  import { untrack } from 'svelte';
  import { useScreen } from './screen.svelte.ts';
  import WorthGraph from './WorthGraph.svelte';

  const REDRAW_MS = 400;

  const screen = useScreen();
  let points = $state.raw(untrack(() => worthOverTime(screen.view.record)));
  let timer: ReturnType<typeof setTimeout> | undefined;

  // The graph takes a pass over the whole record, so it follows a moment after a step, never within it.
  $effect(() => {
    void screen.view.record;
    timer ??= setTimeout(() => ([points, timer] = [worthOverTime(screen.view.record), undefined]), REDRAW_MS);
  });
  $effect(() => () => clearTimeout(timer));
</script>

<WorthGraph {points} cast={screen.state} />
