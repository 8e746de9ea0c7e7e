<!-- @component The chart, lit by the end of a record, for beside a game in progress. It fills its parent. -->
<script lang="ts">
  import type { GameRecord } from '@freehold/engine';
  import { latestMoment } from '@freehold/table';
  import LazyChart from './LazyChart.svelte';

  let { record }: { record: GameRecord } = $props();

  const moment = $derived(latestMoment(record));
</script>

<LazyChart {moment} />
