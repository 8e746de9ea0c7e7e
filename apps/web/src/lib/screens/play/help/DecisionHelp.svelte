<!-- @component Under a decision: the buttons that ask for help, and the hint and the rent at risk once asked for. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import { useScreen } from '$lib/table/screen.svelte.ts';
  import type { Help } from './help.svelte.ts';

  let { help }: { help: Help } = $props();

  const screen = useScreen();
  const { hint, odds } = $derived(help);
  const cast = $derived(screen.state);
</script>

<div class="help fine" role="status" aria-label={t`Help`}>
  {#if help.hasFailed}<p>{t`Help could not be fetched. Reload the page to try again.`}</p>{/if}
  {#if hint}
    <p class="hint">
      <span><b><Sentence phrase={hint.advice} {cast} /></b> <Sentence phrase={hint.reason} /></span>
      <Button size="small" onclick={() => screen.sendOrAsk(hint.command)}>{t`Play it`}</Button>
    </p>
  {:else if help.isHinting}
    <p class="muted">{t`Thinking…`}</p>
  {/if}
  {#if odds && cast.rules.money}<p><Sentence phrase={odds.risk} {cast} /></p>{/if}
</div>
{#if !screen.docked}
  <div class="asks">
    <Tool icon="hint" aria-pressed={help.isHinting} onclick={() => help.toggleHint()}>{t`Hint`}</Tool>
    <Tool icon="dice" aria-pressed={help.showsOdds} onclick={() => help.toggle('showsOdds')}>{t`Odds`}</Tool>
  </div>
{/if}

<style>
  .help {
    display: grid;
    gap: var(--space-1);
  }
  .help:not(:has(p)) {
    position: absolute;
  }
  p {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .hint {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
    box-shadow: inset 3px 0 0 var(--brass-bright);
  }
  .asks {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
    margin-top: -4px;
  }
</style>
