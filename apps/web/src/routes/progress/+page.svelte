<script lang="ts">
  import { t } from '@freehold/i18n';
  import { PROGRESS_WORDS as WORDS, summaryOf } from '@freehold/learning/progress';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import AccuracyGraph from '$lib/screens/learn/AccuracyGraph.svelte';
  import Bar from '$lib/screens/learn/Bar.svelte';
  import { hrefOf } from '$lib/screens/learn/destinations.ts';
  import Part from '$lib/screens/learn/Part.svelte';
  import RecentGames from '$lib/screens/learn/RecentGames.svelte';
  import Suggestions from '$lib/screens/learn/Suggestions.svelte';
  import type { PageProps } from './$types';

  let { data: learner }: PageProps = $props();

  const summary = $derived(summaryOf(learner.entries, learner.now));
  const { levels, games, reviewed, weaknesses } = $derived(summary);
  let hasFailed = $state(false);

  async function exportAll(): Promise<void> {
    hasFailed = await import('$lib/files/export-all.ts')
      .then((module) => module.exportAll())
      .then(
        () => false,
        () => true,
      );
  }
</script>

<Page
  title={t`Your progress`}
  description={t`Your results, your accuracy and your puzzle rating, kept on your device.`}
>
  <div class="stack" style:--gap="var(--space-5)">
    <header class="row">
      <div>
        <h1>{t`Your progress`}</h1>
        <p class="muted">{t`It is kept in this browser, and Export all carries it to another.`}</p>
      </div>
      <Button icon="download" onclick={exportAll}>{t`Export all`}</Button>
    </header>
    {#if hasFailed}<Notice tone="danger">
        {t`The download failed. Reload the page, and try again.`}
      </Notice>{/if}
    <dl class="figures">
      {#each WORDS.figures(summary, learner.lessons) as { label, figure, basis } (label)}
        <div class="card">
          <dt class="eyebrow">{label}</dt>
          <dd><b class="figure">{figure}</b> <span class="muted fine">{basis}</span></dd>
        </div>
      {/each}
    </dl>
    <Suggestions {learner} {summary} />
    <div class="tiles parts">
      <Part boxed title={WORDS.levels.title} note={WORDS.levels.note}>
        {#each levels as { label, played, won, words, aside } (label)}
          <Bar share={played && won / played} figure={words}>
            {label} <span class="muted fine">{aside}</span>
          </Bar>
        {/each}
      </Part>
      <Part boxed title={WORDS.accuracy.title} note={WORDS.accuracy.note}>
        {#if reviewed.length > 0}<AccuracyGraph games={reviewed} />{:else}<p class="well muted">
            {WORDS.accuracy.empty}
          </p>{/if}
      </Part>
      <Part boxed title={WORDS.weaknesses.title} note={WORDS.weaknesses.note}>
        {#each weaknesses as { label, loss, words, theme } (label)}
          <Bar share={loss / weaknesses[0].loss} figure={words}>
            {#if theme}<a href={hrefOf({ to: 'puzzle', theme })}>{label}</a>{:else}{label}{/if}
          </Bar>
        {:else}
          <p class="well muted">{WORDS.weaknesses.empty}</p>
        {/each}
      </Part>
      <Part boxed title={WORDS.games.title} note={WORDS.games.note}>
        {#if games.length > 0}<RecentGames {games} {learner} />{:else}<p class="well muted">
            {WORDS.games.empty}
          </p>{/if}
      </Part>
    </div>
  </div>
</Page>

<style>
  header {
    --gap: var(--space-2);
    justify-content: space-between;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 10px;
  }
  .figures div {
    padding: var(--space-3) var(--space-4);
  }
  dd b {
    display: block;
    font: 600 2rem / 1.25 var(--font-display);
  }
  .parts {
    --tile: 420px;
  }
  @media (max-width: 760px) {
    .figures {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
