<!-- @component Says about how long a game to come would take, and chooses the length that it is to have. -->
<script lang="ts">
  import Field from '$lib/kit/Field.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import { validity } from '$lib/kit/validity.ts';
  import { t } from '@freehold/i18n';
  import {
    describeEstimate,
    describeLength,
    ESTIMATING,
    LENGTH_ADVICE,
    LENGTHS,
    minutesIn,
  } from '@freehold/views';
  import type { Estimate } from './estimate.svelte.ts';

  interface Props {
    estimate: Estimate;
    minutes: number | null;
    /** Without it, the length cannot be chosen here. */
    onchange?: (minutes: number | null) => void;
    /** What the estimate takes for granted. */
    note?: string;
  }

  let { estimate, minutes, onchange, note }: Props = $props();

  const OTHER = -1;
  const CHOICES = [
    ...LENGTHS.map((value) => ({ value, label: describeLength(value) })),
    { value: OTHER, label: t`Other` },
  ];

  /** What has been typed as a length of one's own. */
  let typed = $state<string | null>(null);
  const isOther = $derived(typed !== null || LENGTHS.every((length) => length !== minutes));
  const error = $derived(typed === null || minutesIn(typed) ? null : LENGTH_ADVICE);
  const words = $derived(estimate.value && describeEstimate(estimate.value, minutes));

  function choose(choice: number | null): void {
    if (choice === OTHER) return type(String(minutes ?? 45));
    typed = null;
    onchange?.(choice);
  }

  function type(text: string): void {
    typed = text;
    const length = minutesIn(text);
    if (length) onchange?.(length);
  }
</script>

<div class="stack">
  {#if onchange}
    <Segmented
      label={t`Length of the game`}
      hideLabel
      options={CHOICES}
      bind:value={() => (isOther ? OTHER : minutes), choose}
    />
    {#if isOther}
      <Field label={t`Minutes`} {error}>
        <input
          inputmode="numeric"
          autocomplete="off"
          bind:value={() => typed ?? String(minutes), type}
          {@attach validity(error)}
        />
      </Field>
    {/if}
  {/if}
  {#if words || estimate.isWorking}
    <div class="estimate" aria-busy={estimate.isWorking}>
      <Icon name="clock" size={20} />
      <p>
        <b>{words?.headline ?? ESTIMATING}</b>
        <span class="muted fine">{words?.detail} {words && note}</span>
      </p>
    </div>
  {/if}
</div>

<style>
  input {
    width: 7em;
  }

  .estimate {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    min-height: 3em;
    color: var(--accent);
  }

  [aria-busy='true'] :global(svg) {
    opacity: 0.4;
  }

  p {
    display: grid;
    align-content: start;
    color: var(--ink);
    line-height: 1.3;
  }
</style>
