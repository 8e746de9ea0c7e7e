<script lang="ts">
  import { t } from '@freehold/i18n';

  import { coursesOf, summaryOf } from '@freehold/learning/progress';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Tile from '$lib/kit/Tile.svelte';
  import { wayTo } from '$lib/screens/learn/destinations.ts';
  import Part from '$lib/screens/learn/Part.svelte';
  import Suggestions from '$lib/screens/learn/Suggestions.svelte';
  import type { PageProps } from './$types';

  let { data: learner }: PageProps = $props();

  const summary = $derived(summaryOf(learner.entries, learner.now));
</script>

<Page
  title={t`Learn`}
  description={t`Lessons and puzzles on the real table, from a first game to a strong one.`}
>
  <div class="stack" style:--gap="var(--space-6)">
    <header class="row">
      <h1>{t`Learn`}</h1>
      <Button icon="book" href={linkTo('/rules')}>{t`How to play`}</Button>
      <Button icon="graph" href={linkTo('/progress')}>{t`Your progress`}</Button>
      <Button icon="dice" href={linkTo('/odds')}>{t`Odds`}</Button>
      <Button icon="chat" href={linkTo('/compare')}>{t`Settle an argument`}</Button>
    </header>
    <Suggestions {learner} {summary} />
    {#each coursesOf(summary, learner) as { title, note, items } (title)}
      <Part {title} {note}>
        <div class="tiles">
          {#each items as { label, why, destination, number, isDone } (label)}
            {const way = $derived(wayTo(destination))}
            <Tile {label} note={why} {...way} icon={number ?? way.icon} tone={isDone ? 'done' : undefined} />
          {/each}
        </div>
      </Part>
    {/each}
  </div>
</Page>

<style>
  header {
    --gap: var(--space-2);
  }
  h1 {
    flex: 1;
  }
  @media (max-width: 560px) {
    h1 {
      flex-basis: 100%;
    }
    header > :global(a) {
      flex: auto;
      padding-inline: var(--space-2);
    }
  }
</style>
