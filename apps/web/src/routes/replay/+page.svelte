<script lang="ts">
  import { page } from '$app/state';
  import Picker from '$lib/screens/replay/Picker.svelte';
  import ReplayScreen from '$lib/screens/replay/ReplayScreen.svelte';
  import { keyOf, openSource } from '$lib/files/replay-source.ts';
  import Page from '$lib/kit/Page.svelte';

  // The router misses a move between two addresses that were typed and differ only in the fragment.
  let fragment = $state(location.hash);
  const key = $derived((void [page.url, fragment], keyOf(new URL(location.href))));
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

{#snippet picker(problem: string | null)}
  <Page title="Replay"><Picker {problem} /></Page>
{/snippet}

{#if key}
  {#await openSource(key)}
    <Page title="Replay"><p class="muted" role="status">Opening the game…</p></Page>
  {:then source}
    {const title = $derived(
      source.title ?? source.record.header.position.players.map(({ name }) => name).join(', '),
    )}
    <Page title="Replay: {title}" width="full">
      {#key source}<ReplayScreen {source} {title} />{/key}
    </Page>
  {:catch error}
    {@render picker(error.message)}
  {/await}
{:else}
  {@render picker(null)}
{/if}
