<!-- @component The rule set, the board and the house rules of a game to come, each under its heading. -->
<script lang="ts">
  import type { Board, Options, RuleSetName } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import type { Snippet } from 'svelte';
  import BoardPicker from './BoardPicker.svelte';
  import HouseRules from './HouseRules.svelte';
  import RuleSetPicker from './RuleSetPicker.svelte';

  interface Props {
    rules: RuleSetName;
    board: Board;
    options: Partial<Options>;
    /** Who plays, where that is chosen too. */
    children?: Snippet;
  }

  let { rules = $bindable(), board = $bindable(), options = $bindable(), children }: Props = $props();
</script>

<div class="stack">
  <h2>{t`Rules`}</h2>
  <RuleSetPicker bind:rules />
  {#if children}
    <h2>{t`Players`}</h2>
    {@render children()}
  {/if}
  <h2>{t`Board`}</h2>
  <BoardPicker bind:board />
  <h2>{t`House rules`}</h2>
  <HouseRules {rules} {board} bind:options />
</div>

<style>
  h2 {
    font-size: 1.3rem;
  }
  h2:not(:first-child) {
    margin-top: var(--space-4);
  }
</style>
