<!-- @component Under a whole review: counts it towards the player's progress, and turns its errors into puzzles. -->
<script lang="ts">
  import type { Review } from '@freehold/analysis';
  import type { Seat } from '@freehold/engine';
  import { counted, t } from '@freehold/i18n';
  import { mistakesIn, reviewed } from '@freehold/learning/results';
  import type { Replay } from '@freehold/replay';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { keep, readJournal } from '$lib/files/journal.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';

  let { replay, review, seats }: { replay: Replay; review: Review; seats: readonly Seat[] } = $props();

  const mistakes = $derived(mistakesIn(replay, review, seats, Date.now()));

  onMount(async () => {
    const entry = reviewed((await readJournal()).entries, replay.record, review, Date.now());
    if (entry) await keep([entry]);
  });

  async function practise(): Promise<void> {
    await keep(mistakes);
    await goto(linkTo('/mistakes'));
  }
</script>

{#if mistakes.length > 0}
  <Button variant="primary" icon="puzzle" wide onclick={practise}>
    {t`Learn from your mistakes`} · {counted(mistakes.length, '# puzzle', '# puzzles')}
  </Button>
{/if}
