<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Opening from '$lib/kit/Opening.svelte';
  import LocalTable from '$lib/screens/play/LocalTable.svelte';
  import NoTable from '$lib/screens/play/NoTable.svelte';
  import { OpenGame } from '$lib/screens/play/open-game.svelte.ts';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const id = $derived(params.id);
  let game = $state.raw<OpenGame>();

  function open(saveId: string): void {
    game?.close();
    game = new OpenGame(saveId);
  }

  $effect(() => {
    const saveId = id;
    untrack(() => open(saveId));
  });
  onDestroy(() => game?.close());
</script>

{#if game?.table}
  {#key game}<LocalTable {game} table={game.table} />{/key}
{:else if game?.absence}
  <NoTable absence={game.absence} name={game.name} onreopen={() => open(id)} />
{:else}
  <Opening />
{/if}
