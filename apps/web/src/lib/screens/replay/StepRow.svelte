<!-- @component A row of a list that stands for a step, and goes there. Steps still to come are shaded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Study } from './study.svelte.ts';

  interface Props {
    study: Study;
    step: number;
    /** Tab stops at one row of a list only; the replay's keys move among the rest. */
    isTabStop: boolean;
    children: Snippet;
  }

  let { study, step, isTabStop, children }: Props = $props();
</script>

<li>
  <button
    class={{ ahead: step > study.view.step }}
    data-step={step}
    aria-current={step === study.view.step ? 'step' : undefined}
    tabindex={isTabStop ? 0 : -1}
    onclick={() => study.cursor.goTo(step)}
  >
    <span class="figure">{step}</span>
    {@render children()}
  </button>
</li>

<style>
  button {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    min-height: 26px;
    padding: 4px var(--space-3) 4px var(--space-2);
    text-align: start;
    outline-offset: -3px;
  }
  .ahead {
    background: var(--sunken);
    color: var(--ink-soft);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current] {
    background: var(--brass-soft);
    box-shadow: inset 3px 0 var(--brass-bright);
  }
  span {
    flex: none;
    min-width: 2.2em;
    padding-top: 1px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: end;
  }
</style>
