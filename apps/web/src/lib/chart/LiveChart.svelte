<!-- @component The chart, lit by the end of a record, for beside a game in progress. It fills its parent. -->
<script lang="ts" module>
  import type { GameRecord } from '@freehold/engine';
  import { latestMoment } from '@freehold/replay';
  import type { TableView } from '@freehold/table';
  import Button from '$lib/design/Button.svelte';
  import type { Panel } from '$lib/table/extensions.ts';
  import LazyChart from './LazyChart.svelte';
  import LiveChart from './LiveChart.svelte';

  /** The chart as one of a table screen's `panels`. */
  export const CHART_PANEL: Panel = {
    label: 'Chart',
    icon: 'chart',
    get content() {
      return content;
    },
  };
</script>

<script lang="ts">
  let { record }: { record: GameRecord } = $props();

  let isLarge = $state(false);
  const moment = $derived(latestMoment(record));
</script>

{#snippet content({ record: shown }: TableView)}<LiveChart record={shown} />{/snippet}

<div
  class={['live', { large: isLarge }]}
  popover={isLarge ? 'manual' : undefined}
  {@attach (box) => void (isLarge && box.showPopover())}
>
  <LazyChart {moment}>
    {#snippet tools()}
      <Button
        variant="quiet"
        size="small"
        icon={isLarge ? 'close' : 'expand'}
        label={isLarge ? 'Put the chart back' : 'Enlarge the chart'}
        onclick={() => (isLarge = !isLarge)}
      />
    {/snippet}
  </LazyChart>
</div>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (isLarge = false)} />

<style>
  .live {
    height: 100%;
  }
  /* It is no dialog, so the table's keys go on playing the game while it is open. */
  .large {
    inset: var(--space-3);
    width: auto;
    height: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow-3);
  }
</style>
