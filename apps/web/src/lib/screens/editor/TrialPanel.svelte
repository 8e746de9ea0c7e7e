<!-- @component "Try it": computer players play the board, and it says how long games last and how the groups compare. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { obstacleToSeating } from '@freehold/views/editor';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import CashNotice from './CashNotice.svelte';
  import type { Editor } from './editor.svelte.ts';
  import { TRIAL_GAMES, type TrialRun } from './trial-run.svelte.ts';
  import TrialReport from './TrialReport.svelte';

  let { editor, run }: { editor: Editor; run: TrialRun } = $props();

  const SEATS = [2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }));

  const isRunning = $derived(run.status === 'running');
  const played = $derived(run.result?.trial.games ?? 0);
</script>

<div
  class="stack"
  {@attach (panel) =>
    void (run.status === 'idle' && run.result && panel.scrollIntoView({ block: 'nearest' }))}
>
  <p class="muted fine">
    {t`Computer players try ${TRIAL_GAMES} games on your board, to see how long it takes and whether it is fair.`}
  </p>
  <CashNotice {editor} />
  <div class="row controls">
    <Segmented label={t`Players`} options={SEATS} bind:value={run.players} />
    <Button
      variant={isRunning ? 'plain' : 'primary'}
      icon={isRunning ? 'pause' : 'dice'}
      disabledBecause={isRunning ? null : (editor.obstacle ?? obstacleToSeating(editor.board, run.players))}
      onclick={() => (isRunning ? run.stop() : run.start(editor.board))}
    >
      {isRunning ? t`Stop` : run.result ? t`Try it again` : t`Try it`}
    </Button>
  </div>
  {#if isRunning}
    <label class="column muted fine">
      {t`Played ${played} of ${TRIAL_GAMES} games…`}
      <progress max={TRIAL_GAMES} value={played}></progress>
    </label>
  {:else if run.status === 'failed'}
    <Notice tone="danger">{t`The games could not be played. Reload the page, and try again.`}</Notice>
  {:else if run.result && run.result.board !== editor.board}
    <Notice>{t`The board has changed since these games.`}</Notice>
  {/if}
  <div aria-live="polite">
    {#if run.result && run.status === 'idle'}
      <TrialReport
        {...run.result}
        onopen={(square) =>
          editor.open({ part: 'square', square: Math.min(square, editor.board.squares.length - 1) })}
      />
    {/if}
  </div>
</div>

<style>
  /* On a phone, the tabs stay in view above a report that is scrolled to. */
  .stack {
    scroll-margin-top: 68px;
  }

  .controls {
    align-items: end;
    justify-content: space-between;
  }

  progress {
    width: 100%;
    height: 20px;
    accent-color: var(--accent);
  }
</style>
