<script lang="ts">
  import { list, t, textOf } from '@freehold/i18n';
  import { page } from '$app/state';
  import { keyOf, openSource } from '$lib/files/replay-source.ts';
  import Page from '$lib/kit/Page.svelte';
  import Picker from '$lib/screens/replay/Picker.svelte';
  import ReplayScreen from '$lib/screens/replay/ReplayScreen.svelte';

  // The router misses a move between two addresses that were typed and differ only in the fragment.
  let fragment = $state(location.hash);
  const key = $derived((void [page.url, fragment], keyOf(new URL(location.href))));
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

{#snippet picker(problem: string | null)}
  <Page title={t`Replay`}><Picker {problem} /></Page>
{/snippet}

{#if key}
  {#await openSource(key)}
    <Page title={t`Replay`}><p class="muted" role="status">{t`Opening the game…`}</p></Page>
  {:then source}
    {const title = $derived(
      source.title ??
        textOf(
          list(
            source.record.header.position.players.map(({ name }) => name),
            'unit',
          ),
        ),
    )}
    <Page title={t`Replay: ${title}`} width="full">
      {#key source}<ReplayScreen {source} {title} />{/key}
    </Page>
  {:catch error}
    {@render picker(error.message)}
  {/await}
{:else}
  {@render picker(null)}
{/if}
