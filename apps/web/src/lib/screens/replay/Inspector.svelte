<!-- @component The step under the cursor, taken apart: its command, what it changed, and its raw facts. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { inspect } from '@freehold/replay';
  import Sentence from '$lib/kit/Sentence.svelte';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const step = $derived(study.view.step);
  const { title, command, facts, changes } = $derived(inspect(study.replay, step));
</script>

{#snippet raw({ type, ...fields }: { readonly type: string })}
  <code>
    <b>{type}</b>
    {#each Object.entries(fields) as [key, value] (key)}
      <span><span class="muted">{key}:</span>{JSON.stringify(value)}</span>
    {/each}
  </code>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="inspector scrolls fine" role="group" aria-label={t`Inspector`} tabindex="0">
  <h2 class="eyebrow">{t`Step ${step}`}</h2>
  <p class="title"><Sentence phrase={title} cast={study.view.state} /></p>
  {#if command}{@render raw(command)}{/if}
  <h2 class="eyebrow">{t`What changed`}</h2>
  <dl>
    {#each changes as { subject, before, after }, place (place)}
      <div>
        <dt><Sentence phrase={subject} /></dt>
        <dd>
          <span aria-hidden="true"><bdi class="muted">{before}</bdi> → <bdi class="after">{after}</bdi></span>
          <span class="visually-hidden">{t`${before} to ${after}`}</span>
        </dd>
      </div>
    {/each}
  </dl>
  <h2 class="eyebrow">{t`Facts, as recorded`}</h2>
  <ol class="plain-list">
    {#each facts as fact, place (place)}<li>{@render raw(fact)}</li>{/each}
  </ol>
</div>

<style>
  .inspector {
    height: 100%;
    padding: 0 var(--space-3) var(--space-3);
    overflow-wrap: anywhere;
    contain: strict;
  }
  h2 {
    margin: var(--space-4) 0 var(--space-1);
  }
  .title {
    font-size: var(--text-md);
  }
  dl > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }
  dd {
    margin-left: auto;
    text-align: end;
  }
  .after {
    font-weight: 600;
  }
  code {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1ch;
    margin-top: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--sunken);
  }
</style>
