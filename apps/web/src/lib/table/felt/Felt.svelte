<script lang="ts">
  import Dice from '$lib/board/Dice.svelte';
  import Decision from '../decision/Decision.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { wordless }: { wordless: boolean } = $props();
  const screen = useScreen();
  const { dice, state } = $derived(screen.stage);
</script>

<div class="stack" class:wordless style:position="relative">
  {#if dice}{#key dice}<Dice {...dice} sides={state.rules.sides} />{/key}{/if}
  {#if !screen.docked}<Decision />{/if}
</div>
