<!-- @component One attempt at an exercise, on the real table: its task, its introduction, and then its outcome. -->
<script lang="ts">
  import { meaning, t } from '@freehold/i18n';
  import type { Attempt } from '@freehold/learning/exercises';
  import { forkedAt } from '@freehold/table';
  import { onMount, untrack } from 'svelte';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { MenuItem } from '$lib/table/extensions.ts';
  import TableScreen from '$lib/table/TableScreen.svelte';
  import Coach from './Coach.svelte';
  import OutcomeDetails from './OutcomeDetails.svelte';

  interface Props {
    attempt: Attempt;
    /** The player has read the introduction already. */
    isRetry: boolean;
    next?: { label: string; go: () => void } | null;
    again: () => void;
  }

  let { attempt, isRetry, next, again }: Props = $props();

  const { exercise, table } = untrack(() => attempt);
  const { title, intro, task, hint, kind, id } = exercise;

  let outcome = $state.raw(untrack(() => attempt.outcome));
  let isIntroducing = $state(intro !== undefined && !untrack(() => isRetry));
  let showsHint = $state(false);
  let isSharing = $state(false);

  onMount(() =>
    table.subscribe(({ undoes }) => {
      outcome = attempt.outcome;
      if (undoes || outcome) isIntroducing = false;
    }),
  );

  function playOn(): void {
    const { sequel } = attempt;
    if (sequel) void startGame(sequel, title, [], forkedAt(table.view().state.step));
  }

  const sharing: MenuItem = { label: t`Share this puzzle`, icon: 'link', onselect: () => (isSharing = true) };
  const menu: MenuItem[] = [
    { label: t`Start again`, icon: 'again', onselect: () => again() },
    ...(kind === 'puzzle' ? [sharing] : []),
    { label: t`Lessons and puzzles`, icon: 'book', href: linkTo('/learn') },
    { label: t`Your progress`, icon: 'graph', href: linkTo('/progress') },
  ];
</script>

<svelte:head><title>{t`${title} · Freehold`}</title></svelte:head>

{#snippet introduction()}
  <Coach {title} icon="hint">
    <p>{intro}</p>
    <p><b><Sentence phrase={task} /></b></p>
    {#snippet actions()}
      <Button variant="primary" icon="play" data-autofocus onclick={() => (isIntroducing = false)}>
        {t`Start`}
      </Button>
    {/snippet}
  </Coach>
{/snippet}

{#snippet result()}
  {#if outcome}
    {const { isSuccess, headline } = $derived(outcome)}
    {const mayGoOn = $derived(attempt.mayGoOn)}
    <Coach title={headline} icon={isSuccess ? 'check' : 'warning'} tone={isSuccess ? 'good' : 'bad'}>
      <OutcomeDetails {outcome} cast={table.view().state} />
      {#snippet actions()}
        {#if mayGoOn && next}
          <Button variant="primary" icon="arrow" onclick={next.go}>{next.label}</Button>
        {:else if mayGoOn}
          <Button
            variant="primary"
            icon="check"
            href={kind === 'mistake' ? linkTo('/progress') : linkTo('/learn')}
          >
            {meaning('button')`Done`}
          </Button>
        {/if}
        <Button variant={mayGoOn ? 'plain' : 'primary'} onclick={again}>{t`Try again`}</Button>
        {#if attempt.sequel}<Button onclick={playOn}>{t`Play on`}</Button>{/if}
      {/snippet}
    </Coach>
  {/if}
{/snippet}

<TableScreen {table} {title} {menu} instead={outcome ? result : isIntroducing ? introduction : null}>
  {#snippet banner()}
    {#if !outcome && !isIntroducing}
      <div class="task fine" role="region" aria-label={t`Your task`}>
        <p><Sentence phrase={task} cast={table.view().state} /></p>
        {#if hint}
          <Tool icon="hint" aria-expanded={showsHint} onclick={() => (showsHint = !showsHint)}>
            {t`Hint`}
          </Tool>
        {:else if attempt.mayGiveUp}
          <Tool icon="flag" onclick={() => attempt.giveUp()}>{t`Give up`}</Tool>
        {/if}
        {#if showsHint}<p class="hint" role="status">{hint}</p>{/if}
      </div>
    {/if}
  {/snippet}
</TableScreen>

{#if isSharing && id}
  {#await import('./SharePuzzle.svelte') then { default: SharePuzzle }}
    <SharePuzzle {id} onclose={() => (isSharing = false)} />
  {/await}
{/if}

<style>
  .task {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px var(--space-1);
    padding: 5px 4px 5px 12px;
    border-radius: var(--radius);
    background: var(--brass-soft);
    box-shadow: inset 3px 0 0 var(--brass-bright);
    font-weight: 600;
    line-height: 1.3;
  }
  .hint {
    grid-column: 1 / -1;
    font-weight: 400;
  }
  @media (max-height: 600px) {
    .task {
      padding-block: 2px;
      font-size: var(--text-xs);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .task {
      padding-block: 10px;
      font-size: 1rem;
    }
  }
</style>
