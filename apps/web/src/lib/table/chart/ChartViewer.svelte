<!-- @component The chart of a game's rules, lit by where that game stands. It fills its parent, however narrow. -->
<script lang="ts">
  import {
    chartFor,
    chartWords,
    foldableGroups,
    lightingOf,
    OVERVIEW,
    type ChartView,
    type Moment,
  } from '@freehold/diagram';
  import { t } from '@freehold/i18n';
  import type { Snippet } from 'svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import ChartCanvas from './ChartCanvas.svelte';
  import ChartOutline from './ChartOutline.svelte';
  import Legend from './Legend.svelte';
  import { STATE_KINDS } from './state-kinds.ts';
  import Trace from './Trace.svelte';
  import Transitions from './Transitions.svelte';

  interface Props {
    moment: Moment;
    /** Makes the legal commands in the drawing playable. */
    oncommand?: (type: string) => void;
    /** More buttons for the bar. */
    tools?: Snippet;
  }

  let { moment, oncommand, tools }: Props = $props();

  const LEVELS = {
    overview: t`Overview`,
    open: t`Every state`,
    detailed: t`Guards and actions`,
    outline: t`Text outline`,
  };

  let level = $state<keyof typeof LEVELS>('overview');
  let selected = $state<string | null>(null);

  const rules = $derived(moment.state.rules);
  const board = $derived(moment.state.board);
  const chart = $derived(chartFor({ rules, board }));
  const lighting = $derived(lightingOf(chart, moment));
  let view: ChartView = $derived(
    level === 'detailed' ? level : level === 'open' ? foldableGroups(chart) : OVERVIEW,
  );
  const chosen = $derived(chart.states.find(({ id }) => id === selected));
  const shown = $derived(chosen ?? chart.states.find(({ id }) => id === lighting.current));
</script>

<div class={['viewer', { untouched: !lighting.command }]}>
  <div class="bar line">
    <div class="trace"><Trace {lighting} onselect={(state) => (selected = state)} /></div>
    <select class="compact fine" aria-label={t`How much of the chart to show`} bind:value={level}>
      {#each Object.entries(LEVELS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
    {@render tools?.()}
  </div>
  <div class="drawing">
    {#if level === 'outline'}
      <ChartOutline {chart} {lighting} />
    {:else}
      <ChartCanvas {chart} {lighting} {oncommand} bind:view bind:selected />
      <div class="details" aria-live="polite">
        {#if chosen}
          <div class="card">
            <p>
              <b>{chosen.id}</b> <span class="eyebrow">{STATE_KINDS[chosen.kind]}</span><br />{chartWords(
                chosen.description,
              )}
            </p>
            <Tool icon="close" label={t`Close the details`} onclick={() => (selected = null)} />
            <div><Transitions {chart} state={chosen} {lighting} /></div>
          </div>
        {/if}
      </div>
    {/if}
  </div>
  <p class="sentence muted fine"><b>{shown?.id}</b> {chartWords(shown?.description ?? '')}</p>
  {#if level !== 'outline'}<div class="legend"><Legend /></div>{/if}
</div>

<style>
  .viewer {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    container: viewer / size;
  }
  .bar {
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2) var(--space-3) 0;
  }
  .trace {
    flex: 1;
  }
  .drawing {
    position: relative;
  }
  .details .card {
    position: absolute;
    top: var(--space-2);
    right: var(--space-3);
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    width: min(390px, 100% - 2 * var(--space-3));
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    box-shadow: var(--shadow-2);
    font-size: var(--text-sm);
  }
  .details .card > div {
    grid-column: 1 / -1;
  }
  .sentence {
    padding: 2px var(--space-3) 6px;
  }
  .sentence b {
    color: var(--ink);
  }
  .legend {
    padding: 6px var(--space-3);
    border-top: 1px solid var(--line);
  }
  /* With room for one row only, the legend has it until the first command. */
  @container viewer (width >= 620px) and (height < 620px) {
    .untouched .sentence,
    :not(.untouched) > .legend {
      display: none;
    }
  }
  @container viewer (width < 620px) {
    .legend {
      display: none;
    }
    .bar {
      flex-wrap: wrap;
    }
    .trace {
      flex-basis: 100%;
      order: 1;
      min-height: 48px;
    }
    select {
      flex: 1;
    }
    .sentence {
      min-height: 3.4em;
      padding-top: var(--space-1);
    }
  }
</style>
