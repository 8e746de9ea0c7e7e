<!-- @component How to play one game: each topic with its picture, after a list of them. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { guideTo, topicOf } from '@freehold/learning/guide';
  import { onMount } from 'svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    game: Pick<GameState, 'board' | 'rules'>;
    /** Opens at the rule for this game's decision. */
    at?: GameState;
    heading: 'h2' | 'h3';
  }

  let { game, at, heading }: Props = $props();

  const guide = $derived(guideTo(game));
  const wanted = $derived(at && topicOf(at));

  function show(name: string): void {
    const section = document.getElementById(name);
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }

  onMount(() => wanted && show(wanted));
</script>

<div class="guide stack">
  <p class="muted"><bdi>{guide.setting}</bdi></p>
  <nav class="row" aria-label={t`Topics`}>
    {#each guide.topics as { name, title } (name)}<button class="pill" onclick={() => show(name)}>
        {title}
      </button>{/each}
  </nav>
  {#each guide.topics as { name, title, paragraphs, houseRules, picture } (name)}
    <section id={name} class={{ wanted: name === wanted }} tabindex="-1" aria-labelledby="{name}-title">
      <div class="stack words">
        <svelte:element this={heading} id="{name}-title" class="title">{title}</svelte:element>
        {#each paragraphs as phrase, place (place)}<p><Sentence {phrase} cast={guide.state} /></p>{/each}
        {#if houseRules.length > 0}
          <p class="row">
            <span class="eyebrow">{t`House rules`}</span>
            {#each houseRules as rule (rule)}<span class="pill">{rule}</span>{/each}
          </p>
        {/if}
      </div>
      {#if picture}<Picture state={guide.state} {picture} />{/if}
    </section>
  {/each}
</div>

<style>
  .guide {
    container-type: inline-size;
  }
  nav {
    --gap: 6px;
  }
  nav button {
    min-height: 30px;
    padding-inline: 12px;
    font-weight: 600;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(36%, 300px);
    align-items: start;
    gap: var(--space-3) var(--space-5);
    padding-block: var(--space-4) var(--space-2);
    border-top: 1px solid var(--line);
  }
  .words {
    --gap: var(--space-2);
    line-height: 1.5;
  }
  .title {
    font-size: var(--text-xl);
  }
  .wanted .title {
    color: var(--accent);
  }
  @container (max-width: 560px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
