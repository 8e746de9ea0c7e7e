<!-- @component How far the games have got, and once they are all played, the answer. -->
<script lang="ts">
  import { formatNumber, t } from '@freehold/i18n';
  import { answerOf } from '@freehold/views/compare';
  import type { Snippet } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import type { Run } from './run.svelte.ts';

  /** `children` is what can be done with an answer. */
  let { run, labels, children }: { run: Run; labels: readonly string[]; children: Snippet } = $props();

  const answer = $derived(answerOf(run.findings, labels, 1));
  const isPlaying = $derived(run.status === 'playing');
  const [played, planned] = $derived([run.findings.games, run.comparison.games]);
</script>

<div class="verdict stack">
  <div class="stack words" aria-live="polite">
    {#if answer}
      <h2>{answer.title}</h2>
      <p class="length">{answer.length}</p>
      <p class="muted">{answer.others}</p>
    {:else if run.status === 'failed'}
      <Notice tone="danger">{t`The games could not be played. Reload the page, and try again.`}</Notice>
    {:else}
      <h2>{isPlaying ? t`Playing the games…` : t`Stopped, with no verdict`}</h2>
      <p class="muted">{t`The verdict comes only when all are played, since an early lead is often luck.`}</p>
    {/if}
  </div>
  {#if answer}
    {@render children()}
  {:else if run.status !== 'failed'}
    <div class="line">
      <label class="column muted fine">
        {t`${formatNumber(played)} of ${formatNumber(planned)} games under each set of rules`}
        <progress max={planned} value={played}></progress>
      </label>
      <Button icon={isPlaying ? 'pause' : 'play'} onclick={() => (isPlaying ? run.stop() : run.start())}>
        {isPlaying ? t`Stop` : t`Go on`}
      </Button>
    </div>
  {/if}
</div>

<style>
  /* The answer takes the room of the progress, so that the curves below stay still. */
  .verdict {
    align-content: space-between;
    gap: var(--space-2);
    min-height: 124px;
  }
  .words {
    gap: 6px;
  }
  .length {
    font-size: 1.08rem;
  }
  .line {
    align-items: end;
    gap: var(--space-4);
  }
  label {
    flex: 1;
    min-width: 0;
    font-variant-numeric: tabular-nums;
  }
  progress {
    width: 100%;
    height: 20px;
    accent-color: var(--accent);
  }
</style>
