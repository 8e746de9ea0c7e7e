<!-- @component A game's review, as a panel of the replay: the graph of chances stays in view over the rest. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { ACCURACY_HELP, describeAssumption } from '@freehold/narration';
  import { decisionsView, subjectsOf, whyNoReview, type ToldFinding } from '@freehold/views/review';
  import { onMount, untrack } from 'svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import type { Study } from '../study.svelte.ts';
  import Accuracies from './Accuracies.svelte';
  import ChancesGraph from './ChancesGraph.svelte';
  import FindingCard from './FindingCard.svelte';
  import Luck from './Luck.svelte';
  import Practise from './Practise.svelte';
  import { Reviewer } from './reviewer.svelte.ts';
  import ReviewProgress from './ReviewProgress.svelte';
  import TurningPoints from './TurningPoints.svelte';

  let { study }: { study: Study } = $props();

  const { replay, cursor } = untrack(() => study);
  const refusal = whyNoReview(replay);
  const subjects = subjectsOf(replay);
  const reviewer = new Reviewer(replay.record);

  let subject = $state.raw(subjects[0]);
  const { review, status } = $derived(reviewer);
  const decisions = $derived(review && decisionsView(replay, review, subject.seats));

  onMount(() => {
    if (!refusal) reviewer.start();
    return () => reviewer.stop();
  });
  $effect(() => {
    if (status !== 'whole') return;
    const costliest = untrack(() => decisions?.costliest.at(0));
    if (costliest && cursor.view().step === 0) cursor.goTo(costliest.from);
  });
</script>

{#snippet cards(findings: readonly ToldFinding[])}
  {#each findings as told, place (place)}<FindingCard {study} {told} />{/each}
{/snippet}

<div
  class="review column fine"
  data-review={status}
  {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}
>
  <div class="top">
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    {#if review}<ChancesGraph {study} {review} />{/if}
    {#if !refusal}<ReviewProgress {reviewer} />{/if}
  </div>
  {#if review && decisions}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="rest stack scrolls" role="region" aria-label={t`Review`} tabindex="0">
      {#if review.misfit}<Notice>{describeAssumption(review.misfit)}</Notice>{/if}
      <section class="stack" style:--gap="var(--space-1)">
        <h2>{t`Accuracy`}</h2>
        <Accuracies cast={replay.record.header.position} {review} />
      </section>
      <section class="stack">
        <header class="line">
          <h2>{t`Costliest decisions`}</h2>
          <select class="compact" aria-label={t`Whose decisions`} bind:value={subject}>
            {#each subjects as choice (choice)}<option value={choice}>{choice.label}</option>{/each}
          </select>
        </header>
        {#if status === 'whole'}<Practise {replay} {review} seats={subject.seats} />{/if}
        {@render cards(decisions.costliest)}
        {#if decisions.costliest.length === 0 && status !== 'stopped'}<p class="muted">
            {decisions.nothing}
          </p>{/if}
        {#if decisions.others.length > 0}
          <details>
            <summary class="more">{t`${decisions.others.length} more`}</summary>
            <div class="stack">{@render cards(decisions.others)}</div>
          </details>
        {/if}
      </section>
      {#if decisions.missed.length > 0}
        <section class="stack">
          <h2>{t`Missed trades`}</h2>
          {@render cards(decisions.missed)}
        </section>
      {/if}
      {#if decisions.praised.length > 0}
        <section class="stack">
          <h2>{t`Well played`}</h2>
          {@render cards(decisions.praised)}
        </section>
      {/if}
      {#if review.turningPoints.length > 0}
        <section class="stack">
          <h2>{t`Turning points`}</h2>
          <TurningPoints {study} {review} />
        </section>
      {/if}
      {#if review.swings.length > 0}
        <section class="stack">
          <h2>{t`Luck and decisions`}</h2>
          <Luck cast={replay.record.header.position} {review} />
        </section>
      {/if}
      <p class="muted">
        {ACCURACY_HELP}
        {#if !review.misfit}{describeAssumption(null)}{/if}
      </p>
    </div>
  {/if}
</div>

<style>
  .review {
    height: 100%;
    container-type: size;
  }
  .top {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .rest {
    --gap: var(--space-2);
    position: relative;
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }
  header {
    justify-content: space-between;
  }
  h2 {
    flex: none;
    font-size: 1.05rem;
  }
</style>
