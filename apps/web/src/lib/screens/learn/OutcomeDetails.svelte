<!-- @component How an exercise went: its goal ticked off, each answer's chance of winning, and why. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import { t, type Phrase } from '@freehold/i18n';
  import type { Outcome } from '@freehold/learning/exercises';
  import { formatChance } from '@freehold/narration';
  import Icon from '$lib/kit/Icon.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Bar from './Bar.svelte';

  let { outcome, cast }: { outcome: Outcome; cast: GameState } = $props();
</script>

{#snippet tick(isRight: boolean, yes: string, no: string)}
  <span class={isRight ? 'yes' : 'no'}><Icon name={isRight ? 'check' : 'close'} size={16} /></span>
  <span class="visually-hidden">{isRight ? yes : no}</span>
{/snippet}

{#snippet words(paragraphs: readonly Phrase[])}
  {#each paragraphs as phrase, place (place)}<p><Sentence {phrase} {cast} /></p>{/each}
{/snippet}

{#if !outcome.isSuccess && outcome.checks.length > 0}
  <ul class="plain-list">
    {#each outcome.checks as { label, isMet }, place (place)}
      <li class="line">{@render tick(isMet, t`Done:`, t`Not done:`)}<Sentence phrase={label} {cast} /></li>
    {/each}
  </ul>
{/if}
{@render words(outcome.advice)}
{#if outcome.rows.length > 0}
  <div class="well stack chances">
    <h3 class="eyebrow">{t`Chance of winning`}</h3>
    {#each outcome.rows as { label, chance, isRight, note }, place (place)}
      <Bar share={chance} figure={formatChance(chance)} isMuted={!isRight}>
        {@render tick(isRight, t`Right:`, t`Worse:`)}
        <Sentence phrase={label} {cast} />
        {#if note}<span class="tag">{note}</span>{/if}
      </Bar>
    {/each}
  </div>
{/if}
{@render words(outcome.reasons)}
{#if outcome.basis}<p class="muted basis">{outcome.basis}</p>{/if}

<style>
  .yes,
  .no {
    display: inline-flex;
    color: var(--good);
    vertical-align: -3px;
  }
  .no {
    color: var(--danger);
  }
  .chances {
    --gap: 6px;
    position: relative;
  }
  li {
    position: relative;
  }
  .tag {
    background: var(--brass-soft);
  }
  .basis {
    font-size: var(--text-xs);
  }
</style>
