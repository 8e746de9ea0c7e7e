<!-- @component The rule set, the length, the board and the house rules of a game to come, each under its heading. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Setup } from '@freehold/table';
  import { withBoard } from '@freehold/views';
  import type { Snippet } from 'svelte';
  import BoardPicker from './BoardPicker.svelte';
  import type { Estimate } from './estimate.svelte.ts';
  import GameLength from './GameLength.svelte';
  import HouseRules from './HouseRules.svelte';
  import RuleSetPicker from './RuleSetPicker.svelte';

  interface Props {
    setup: Setup;
    estimate: Estimate;
    /** What the estimate takes for granted. */
    note?: string;
    /** Who plays, where that is chosen too. */
    children?: Snippet;
  }

  let { setup = $bindable(), estimate, note, children }: Props = $props();
  const { rules, board, options, minutes = null } = $derived(setup);

  function change(changes: Partial<Setup>): void {
    setup = { ...setup, ...changes };
  }
</script>

<div class="stack">
  <h2>{t`Rules`}</h2>
  <RuleSetPicker bind:rules={() => rules, (chosen) => change({ rules: chosen })} />
  {#if children}
    <h2>{t`Players`}</h2>
    {@render children()}
  {/if}
  <h2>{t`Length`}</h2>
  <GameLength {estimate} {minutes} {note} onchange={(chosen) => change({ minutes: chosen })} />
  <h2>{t`Board`}</h2>
  <BoardPicker bind:board={() => board, (chosen) => (setup = withBoard(setup, chosen))} />
  <h2>{t`House rules`}</h2>
  <HouseRules {rules} {board} bind:options={() => options, (chosen) => change({ options: chosen })} />
</div>

<style>
  h2 {
    font-size: 1.3rem;
  }
  h2:not(:first-child) {
    margin-top: var(--space-4);
  }
</style>
