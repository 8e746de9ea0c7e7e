<!-- @component Hands a seat to a computer player, or back to a person. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { capitalized, t } from '@freehold/i18n';
  import { describeBot, LEVELS } from '@freehold/narration';
  import Button from '$lib/kit/Button.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { seat }: { seat: Seat } = $props();

  const screen = useScreen();
  const { bot } = $derived(screen.state.players[seat]);
  /** Only the button hands over, since the arrow keys choose each level that they pass. */
  let chosen = $derived(bot);
  const choices = $derived([...new Set([null, ...LEVELS, bot])]);
</script>

<Segmented
  label={t`Played by`}
  options={choices.map((value) => ({
    value,
    label: value ? capitalized(describeBot(value)) : t`A person`,
  }))}
  bind:value={chosen}
/>
{#if chosen !== bot}
  <Button variant="primary" onclick={() => screen.table.handOver(seat, chosen)}>
    {chosen ? t`Hand the seat to ${describeBot(chosen)}` : t`Hand the seat to a person`}
  </Button>
{/if}
