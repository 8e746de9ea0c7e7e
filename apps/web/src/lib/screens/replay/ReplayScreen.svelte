<!-- @component One game to step through, search, inspect, share and fork. It serves one source for life. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Source } from '$lib/files/replay-source.ts';
  import { addressOf } from '$lib/kit/address.ts';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import PlayersPanel from '$lib/table/PlayersPanel.svelte';
  import { keepInAddress } from './address.svelte.ts';
  import ForkDialog from './ForkDialog.svelte';
  import { hearKeys, listKeys, type Shortcut } from './keys.ts';
  import MarkList from './MarkList.svelte';
  import Panels from './Panels.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { Study } from './study.svelte.ts';
  import Timeline from './Timeline.svelte';
  import Transport from './Transport.svelte';

  let { source, title }: { source: Source; title: string } = $props();

  const asked = addressOf().searchParams;
  const study = new Study(
    untrack(() => source.record),
    Number(asked.get('step')),
  );
  const isWide = new MediaQuery('(min-width: 1370px) and (min-height: 896px)');

  let screen: HTMLElement;
  let panel = $state(asked.get('panel') ?? 'log');
  let showsChart = $state(asked.has('chart'));
  let dialog = $state<'share' | 'keys' | null>(null);

  const { step, state: game } = $derived(study.view);

  const reviewing = $derived(panel === 'review' && !showsChart && !isWide.current);
  const focusOn = (selector: string): Promise<void> =>
    tick().then(() => screen.querySelector<HTMLElement>(selector)?.focus());
  const share = (): void => (study.cursor.pause(), void (dialog = 'share'));
  const SHORTCUTS: Shortcut[] = [
    { key: 'g', help: t`go to a step by its number`, run: () => focusOn('[name=step]') },
    { key: '/', help: t`search the log`, run: () => ((panel = 'log'), focusOn('[type=search]')) },
    {
      key: 'i',
      help: t`inspect the step, or go back to the log`,
      run: () => (panel = panel === 'inspect' ? 'log' : 'inspect'),
    },
    {
      key: 'r',
      help: t`review the game, or go back to the log`,
      run: () => (panel = panel === 'review' ? 'log' : 'review'),
    },
    { key: 'c', help: t`open or close the statechart`, run: () => (showsChart = !showsChart) },
    { key: 'f', help: t`fork: take a seat and play on from here`, run: () => study.fork() },
    { key: 's', help: t`share`, run: share },
    { key: '?', help: t`this list`, run: () => (dialog = 'keys') },
  ];

  onMount(() => study.start());
  onMount(() => hearKeys(study.cursor, SHORTCUTS));
  const showing = $derived({
    step: String(step),
    panel: panel === 'log' ? null : panel,
    chart: showsChart ? 'on' : null,
  });
  keepInAddress(() => showing);
</script>

<div class={['replay', { charted: showsChart, reviewing }]} data-replay-step={step} bind:this={screen}>
  <div class="about">
    <ReplayBar
      {study}
      {title}
      table={source.table}
      bind:showsChart
      onshare={share}
      onkeys={() => (dialog = 'keys')}
    />
    {#each source.warnings ?? [] as warning (warning)}<Notice>{warning}</Notice>{/each}
  </div>
  <div class="board"><ReplayBoard {study} /></div>
  {#if showsChart}
    <div class="chart card">
      {#await import('$lib/table/chart/ChartViewer.svelte') then { default: ChartViewer }}
        <ChartViewer moment={study.replay.momentAt(step)} />
      {:catch}
        <Notice tone="danger">{t`The chart could not be fetched. Reload the page to try again.`}</Notice>
      {/await}
    </div>
  {/if}
  <div class="controls card">
    <Timeline {study} slim={reviewing} />
    <Transport {study} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="players" role="group" aria-label={t`Players at this step`} tabindex="0">
    <PlayersPanel state={game} dense={!isWide.current || showsChart} />
  </div>
  {#if isWide.current && !showsChart && study.replay.marks.length > 0}<div class="marks">
      <MarkList {study} />
    </div>{/if}
  <div class="panels"><Panels {study} bind:shown={panel} /></div>
</div>

{#if study.proposed}<ForkDialog {study} proposed={study.proposed} {title} />{/if}
{#if dialog === 'share'}<ShareDialog
    record={source.record}
    showing={new URLSearchParams(
      Object.entries(showing).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    )}
    {title}
    onclose={() => (dialog = null)}
  />{/if}
{#if dialog === 'keys'}
  <Dialog title={t`Keys`} onclose={() => (dialog = null)}>
    <dl>
      {#each listKeys(SHORTCUTS) as { caps, help } (help)}
        <dt class="row" style:--gap="4px">
          {#each caps as cap (cap)}<kbd>{cap}</kbd>{/each}
        </dt>
        <dd>{help}</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  .replay {
    display: grid;
    grid-template-areas: 'about' 'board' 'controls' 'players' 'panels';
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .charted {
    grid-template-areas: 'about' 'chart' 'controls' 'players' 'board' 'panels';
  }
  .about {
    display: grid;
    grid-area: about;
    gap: var(--space-2);
  }
  .board {
    grid-area: board;
    height: min(100vw - 16px, max(60dvh, 320px));
  }
  .chart {
    grid-area: chart;
    height: max(100dvh - 350px, 320px);
  }
  .controls {
    position: sticky;
    bottom: 0;
    z-index: 4;
    grid-area: controls;
    padding: 10px var(--space-2) 6px;
    container-type: inline-size;
  }
  .players {
    grid-area: players;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  .marks {
    grid-area: marks;
  }
  .panels {
    grid-area: panels;
    height: 440px;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-4);
  }
  @media (min-width: 860px) and (min-height: 560px) {
    .replay {
      grid-template:
        'board about' auto
        'board players' fit-content(18%)
        'board panels' minmax(0, 1fr)
        'board controls' auto / minmax(0, 112dvh) minmax(346px, 1fr);
      height: 100%;
    }
    .charted {
      grid-template-areas: 'chart about' 'chart players' 'chart panels' 'chart controls';
      grid-template-columns: minmax(0, 1fr) 350px;
    }
    /* The review has a graph of its own, and needs the timeline's room for its findings. */
    .reviewing {
      grid-template:
        'board about' auto
        'board panels' minmax(0, 1fr)
        'board controls' auto / minmax(0, 100dvh) minmax(min(470px, 42vw), 1fr);
    }

    .reviewing .players {
      display: none;
    }

    .board,
    .chart,
    .panels {
      height: auto;
      min-height: 0;
    }
    .charted .board {
      display: none;
    }
  }
  @media (min-width: 1370px) and (min-height: 896px) {
    .replay:not(.charted) {
      grid-template:
        'about board panels' auto
        'players board panels' minmax(0, max-content)
        'marks board panels' minmax(110px, 1fr)
        'controls controls controls' auto / minmax(320px, 1fr) minmax(0, 92dvh) minmax(330px, 1.15fr);
    }
  }
  @media (min-width: 860px) and (min-height: 896px) {
    .charted {
      grid-template:
        'chart about' auto
        'chart board' minmax(0, 1fr)
        'chart panels' minmax(0, 1.1fr)
        'controls controls' auto / minmax(0, 1fr) clamp(330px, 23vw, 440px);
    }
    .charted .board {
      display: block;
    }
    .charted .players {
      display: none;
    }
  }
</style>
