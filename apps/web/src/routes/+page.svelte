<script lang="ts">
  import { preloadCode } from '$app/navigation';
  import { onMount } from 'svelte';
  import Notice from '$lib/design/Notice.svelte';
  import Examples from '$lib/home/Examples.svelte';
  import Hero from '$lib/home/Hero.svelte';
  import { readShelf } from '$lib/home/shelf.ts';
  import YourGames from '$lib/home/YourGames.svelte';
  import { onSaveChange } from '$lib/saves/news.ts';
  import Page from '$lib/shell/Page.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  let shelf = $derived(data);

  async function refresh(): Promise<void> {
    shelf = await readShelf();
  }

  onMount(() => {
    // The table is nearly always the next page. If it cannot be had now, going there will say so.
    preloadCode('/play/next').catch(() => {});
    void refresh();
    return onSaveChange(refresh);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<Page>
  {#if shelf.storageFailure}
    <Notice tone="danger">{shelf.storageFailure} You can still play, and download a game to keep it.</Notice>
  {/if}
  <Hero unfinished={shelf.saves.find(({ result }) => !result)} />
  {#if shelf.saves.length > 0}<YourGames saves={shelf.saves} />{/if}
  <Examples {refresh} />
</Page>
