<!-- @component The turning points of a game, each a sentence that takes the replay there. -->
<script lang="ts">
  import type { Review } from '@freehold/analysis';
  import { t } from '@freehold/i18n';
  import { turningPointsView } from '@freehold/views/review';
  import Sentence from '$lib/kit/Sentence.svelte';
  import type { Study } from '../study.svelte.ts';

  let { study, review }: { study: Study; review: Review } = $props();

  const points = $derived(turningPointsView(study.replay, review));
</script>

<ol class="plain-list">
  {#each points as { step, round, phrase } (step)}
    <li>
      <button aria-current={step === study.view.step} onclick={() => study.show(step)}>
        <span class="eyebrow">{t`Round ${round}`}</span>
        <Sentence {phrase} cast={study.view.state} />
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    display: grid;
    width: 100%;
    padding: 6px 10px;
    border-inline-start: 3px solid var(--line);
    text-align: start;
    overflow-wrap: anywhere;
  }
  button:hover,
  [aria-current='true'] {
    background: var(--sunken);
  }
  [aria-current='true'] {
    border-color: var(--accent);
  }
</style>
