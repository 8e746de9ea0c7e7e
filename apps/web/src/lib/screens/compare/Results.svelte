<!-- @component Plays the games of one question for as long as it is mounted, and shows what they find. -->
<script lang="ts">
  import { plural, t } from '@freehold/i18n';
  import {
    comparisonFor,
    describeCutOffs,
    describeIntervals,
    describePlayers,
    drawPicture,
    GROUPS_CAPTION,
    labelsOf,
    positionsOf,
    sheetOf,
    toSettle,
    type Question,
  } from '@freehold/views/compare';
  import { onMount, untrack } from 'svelte';
  import { download } from '$lib/files/download.ts';
  import Button from '$lib/kit/Button.svelte';
  import Curves from './Curves.svelte';
  import Differences from './Differences.svelte';
  import { Run } from './run.svelte.ts';
  import SideCard from './SideCard.svelte';
  import Swatch from './Swatch.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    question: Question;
    onask: (question: Question) => void;
    /** Is told which side is to be changed. */
    onchange: (side: number) => void;
  }

  let { question: given, onask, onchange }: Props = $props();

  const question = untrack(() => given);
  const { sides, level } = question;
  const labels = labelsOf(...positionsOf(question));
  const bots = sides.map(({ seats }) => new Array<string>(seats).fill(level));
  const run = new Run(comparisonFor(question));

  const { findings } = $derived(run);
  const { rows, groups } = $derived(sheetOf(findings, 1));
  const players = $derived(describePlayers(findings, bots));
  const longer = $derived(toSettle(question, findings));

  onMount(() => {
    run.start();
    return () => run.stop();
  });
</script>

<div class="results stack" data-comparison={run.status}>
  <div class="card lengths">
    <div class="across">
      <Verdict {run} {labels}>
        <p class="muted fine">{players}</p>
        {#if longer}
          <div>
            <Button size="small" icon="again" onclick={() => onask(longer)}>
              {t`Play ${plural(longer.games, '# game', '# games')} to settle it`}
            </Button>
          </div>
        {/if}
      </Verdict>
    </div>
    <Curves {findings} />
    <div class="stack">
      {#each sides as side, place (place)}
        {const found = $derived(findings.variants[place])}
        <SideCard {side} {place} {level} {found} label={labels[place]} onchange={() => onchange(place)} />
      {/each}
      <Button
        size="small"
        variant="quiet"
        icon="download"
        onclick={() => download('freehold-lengths.svg', drawPicture(findings, labels, players))}
      >
        {t`Download the picture`}
      </Button>
    </div>
  </div>

  {#snippet table(title: string, help: string, shown: typeof rows)}
    <section class="card stack">
      <header class="row">
        <div>
          <h2>{title}</h2>
          <p class="muted fine">{help}</p>
        </div>
        <p class="row fine key" aria-hidden="true">
          {#each labels as label, side (side)}
            <b class="line" style:color="var(--side-{side})"><Swatch {side} /><bdi>{label}</bdi></b>
          {/each}
        </p>
      </header>
      <Differences rows={shown} {labels} />
    </section>
  {/snippet}
  {#if rows.length > 0}
    {@render table(t`What changes`, t`A bar that crosses the middle line may be no change at all.`, rows)}
  {/if}
  {#if groups.length > 0}{@render table(GROUPS_CAPTION.label, GROUPS_CAPTION.help, groups)}{/if}
  <p class="muted fine">
    {[describeIntervals(findings), ...describeCutOffs(findings, labels)].join(' ')}
  </p>
</div>

<style>
  .results {
    gap: var(--space-4);
  }
  .card {
    padding: clamp(12px, 2vw, 24px);
  }
  .lengths {
    display: grid;
    grid-template-columns: minmax(0, 1.5fr) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4) var(--space-5);
  }
  .across {
    grid-column: 1 / -1;
  }
  header {
    align-items: end;
    justify-content: space-between;
  }
  .key {
    gap: 0 var(--space-4);
  }
  @media (max-width: 800px) {
    .lengths {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
