<script lang="ts">
  import { list, t, textOf } from '@freehold/i18n';
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import { keyOf, openSource } from '$lib/files/replay-source.ts';
  import { addressOf } from '$lib/kit/address.ts';
  import Opening from '$lib/kit/Opening.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Picker from '$lib/screens/replay/Picker.svelte';
  import ReplayScreen from '$lib/screens/replay/ReplayScreen.svelte';

  // The router misses a move between two addresses that were typed and differ only in the fragment.
  let fragment = $state(browser ? addressOf().hash : '');
  const key = $derived((void [page.url, fragment], browser && keyOf(addressOf())));
  const description = t`Step through a game, and take any seat to play on from any step.`;
</script>

<svelte:window onhashchange={() => (fragment = addressOf().hash)} />

{#snippet picker(problem: string | null)}
  <Page title={t`Replay`} {description}><Picker {problem} /></Page>
{/snippet}

{#if key}
  {#await openSource(key)}
    <Opening title={t`Replay`} />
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
{:else if !browser && addressOf(page.url).search}
  <Opening title={t`Replay`} {description} />
{:else}
  {@render picker(null)}
{/if}
