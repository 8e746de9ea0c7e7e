<!-- @component One graded decision or missed trade: what was played, what was better and why, and the way to try it again. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { VERDICTS } from '@freehold/narration';
  import type { ToldFinding } from '@freehold/views/review';
  import Button from '$lib/kit/Button.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Study } from '../study.svelte.ts';

  let { study, told }: { study: Study; told: ToldFinding } = $props();

  const { verdict, seat, from, lastStep, better } = $derived(told);
  const { step, state: cast } = $derived(study.view);
  const { label, mark } = $derived(VERDICTS[verdict]);
</script>

<article class={[verdict, { here: step >= from && step <= lastStep }]}>
  <h3 class="line">
    <span class="mark centred" aria-hidden="true">{mark}</span>
    {label}
    <span class="muted">{told.effect}</span>
  </h3>
  <p><Sentence phrase={told.played} {cast} /></p>
  <p>
    {#if better}<b><Sentence phrase={better} /></b>{/if}
    <span class="muted"><Sentence phrase={told.why} /></span>
  </p>
  <div class="row">
    {#if better}
      <Button size="small" icon="fork" onclick={() => study.fork(from, seat)}>
        {t`Try it again`}
      </Button>
    {/if}
    <Tool icon="eye" onclick={() => study.show(from)}>{t`See round ${told.round}`}</Tool>
  </div>
</article>

<style>
  article {
    --tone: var(--danger);
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  .mistake {
    --tone: var(--chance);
  }
  .inaccuracy,
  .missed {
    --tone: var(--brass);
  }
  .good {
    --tone: var(--good);
  }
  .here {
    border-color: var(--tone);
    box-shadow: 0 0 0 1px var(--tone);
  }
  h3 {
    gap: 6px;
    color: var(--tone);
    font: 700 0.95rem / 1.3 var(--font-text);
  }
  h3 .muted {
    margin-inline-start: auto;
    font-size: var(--text-sm);
    font-weight: 600;
  }
  .mark {
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
    font-size: var(--text-xs);
  }
  .row {
    margin-top: 2px;
  }
</style>
