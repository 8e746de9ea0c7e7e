<script lang="ts">
  import { t } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import { preloadCode } from '$app/navigation';
  import { onSaveChange } from '$lib/files/saves/news.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Examples from '$lib/screens/home/Examples.svelte';
  import Hero from '$lib/screens/home/Hero.svelte';
  import Learn from '$lib/screens/home/Learn.svelte';
  import OwnBoard from '$lib/screens/home/OwnBoard.svelte';
  import { readSaves } from '$lib/screens/home/read-saves.ts';
  import YourGames from '$lib/screens/home/YourGames.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  let saved = $derived(data);

  async function refresh(): Promise<void> {
    saved = await readSaves();
  }

  onMount(() => {
    // The table is nearly always the next page. If it cannot be had now, going there will say so.
    preloadCode(linkTo('/play/next')).catch(() => {});
    void refresh();
    return onSaveChange(refresh);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<Page>
  {#if saved.storageFailure}
    <Notice tone="danger">
      {saved.storageFailure}
      {t`You can still play, and download a game to keep it.`}
    </Notice>
  {/if}
  <Hero unfinished={saved.saves.find(({ result }) => !result)} />
  {#if saved.saves.length > 0}<YourGames saves={saved.saves} />{/if}
  <Learn />
  <OwnBoard />
  <Examples {refresh} />
</Page>
