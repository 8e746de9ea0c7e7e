<!-- @component The chart, lit by the end of a record, for beside a game in progress. It fills its parent. -->
<script lang="ts">
  import type { GameRecord } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { latestMoment } from '@freehold/replay';
  import Tool from '$lib/kit/Tool.svelte';
  import ChartViewer from './ChartViewer.svelte';

  let { record }: { record: GameRecord } = $props();

  let isLarge = $state(false);
  const moment = $derived(latestMoment(record));
</script>

<div
  class={['live', { large: isLarge }]}
  popover={isLarge ? 'manual' : undefined}
  {@attach (box) => void (isLarge && box.showPopover())}
>
  <ChartViewer {moment}>
    {#snippet tools()}
      <Tool
        icon={isLarge ? 'close' : 'expand'}
        label={isLarge ? t`Put the chart back` : t`Enlarge the chart`}
        onclick={() => (isLarge = !isLarge)}
      />
    {/snippet}
  </ChartViewer>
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
