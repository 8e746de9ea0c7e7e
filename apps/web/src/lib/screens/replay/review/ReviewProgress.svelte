<!-- @component How far a review has come, with the button that stops it or starts it again. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Reviewer } from './reviewer.svelte.ts';

  let { reviewer }: { reviewer: Reviewer } = $props();

  const WORDS = {
    working: t`Reviewing…`,
    stopped: t`The review was stopped.`,
    failed: t`The review could not be run.`,
    whole: t`The review is ready.`,
  };
  const { status, review } = $derived(reviewer);
  const isWorking = $derived(status === 'working');
</script>

<div class={['line', { 'visually-hidden': status === 'whole' }]}>
  <span class="muted" role="status">{WORDS[status]}</span>
  {#if isWorking}<progress aria-label={t`Review`} value={review?.progress ?? 0}></progress>{/if}
  {#if status !== 'whole'}
    <Tool onclick={() => (isWorking ? reviewer.stop() : reviewer.start())}>
      {isWorking ? t`Stop` : t`Start again`}
    </Tool>
  {/if}
</div>

<style>
  div {
    justify-content: space-between;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
</style>
