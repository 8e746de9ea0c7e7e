<!-- @component What game this is, whether it follows the rules, and what can be done with it. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { RULE_SET_CAPTIONS } from '@freehold/narration';
  import { TOO_LATE_TO_FORK } from '@freehold/replay';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Study } from './study.svelte.ts';

  interface Props {
    study: Study;
    title: string;
    /** The page on which the game is played. */
    table?: string;
    showsChart: boolean;
    onshare: () => void;
    onkeys: () => void;
  }

  let { study, title, table, showsChart = $bindable(), onshare, onkeys }: Props = $props();

  let explains = $state(false);
  const { verdict } = $derived(study);
  const wrongStep = $derived(verdict?.wrongStep ?? null);
</script>

<div class="bar">
  <div class="name">
    <h1 class="truncated"><bdi {title}>{title}</bdi></h1>
    <p class="muted">
      {RULE_SET_CAPTIONS[study.view.state.rules.name].label} ·
      <span role="status">
        {#if verdict}
          <button class={{ wrong: wrongStep !== null }} onclick={() => (explains = true)}>
            <Icon name={wrongStep === null ? 'check' : 'warning'} size={15} />{verdict.label}
          </button>
        {:else}
          {t`Verifying…`}
        {/if}
      </span>
      {#if table}· <a href={table}>{t`Back to the game`}</a>{/if}
    </p>
  </div>
  <span class="keys">
    <Tool icon="keyboard" label={t`Keys`} onclick={onkeys} />
  </span>
  <div class="actions">
    <Button size="small" icon="chart" aria-pressed={showsChart} onclick={() => (showsChart = !showsChart)}>
      {t`Chart`}
    </Button>
    <Button size="small" icon="link" onclick={onshare}>{t`Share`}</Button>
    <Button
      variant="primary"
      size="small"
      icon="fork"
      disabledBecause={study.view.state.wait ? null : TOO_LATE_TO_FORK}
      onclick={() => study.fork()}
    >
      {t`Play from here`}
    </Button>
  </div>
</div>

{#if explains && verdict}
  <Dialog title={verdict.label} onclose={() => (explains = false)}>
    <p class="details">{verdict.details}</p>
    {#snippet footer()}
      {#if wrongStep !== null}
        <Button variant="primary" onclick={() => ((explains = false), study.cursor.goTo(wrongStep))}>
          {t`Go to step ${wrongStep}`}
        </Button>
      {:else}
        <Button onclick={() => (explains = false)}>{t`Good`}</Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 6px;
  }
  h1 {
    font-size: var(--text-lg);
    line-height: 1.3;
  }
  .name p {
    font-size: var(--text-sm);
    line-height: 24px;
  }
  .name button {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    color: var(--good);
    font-weight: 600;
    vertical-align: top;
  }
  .name .wrong {
    color: var(--danger);
    text-decoration: underline;
  }
  .actions {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto auto auto;
    gap: 6px;
  }
  .details {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
