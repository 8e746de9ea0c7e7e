<script lang="ts">
  import { page } from '$app/state';
  import Picker from '$lib/replay/Picker.svelte';
  import ReplayScreen from '$lib/replay/ReplayScreen.svelte';
  import { keyOf, openSource } from '$lib/replay/source.ts';
  import Page from '$lib/shell/Page.svelte';

  const key = $derived(keyOf(page.url));
</script>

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
