<script lang="ts">
  import { t } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import { keptBoard } from '$lib/files/boards/kept-boards.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';
  import Page from '$lib/kit/Page.svelte';
  import EditorScreen from '$lib/screens/editor/EditorScreen.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  let isMounted = $state(false);
  const { id } = $derived(params);
  const kept = $derived(isMounted ? keptBoard(id) : undefined);

  onMount(() => void (isMounted = true));
</script>

{#if kept}
  {#key kept.id}<EditorScreen {kept} />{/key}
{:else if kept === null}
  <Message title={t`This board is not here`}>
    {t`A board is kept in the browser that it was drawn in. To pass one on, use its Share button.`}
    {#snippet actions()}<Button variant="primary" href={linkTo('/boards')}>{t`Your boards`}</Button>{/snippet}
  </Message>
{:else}
  <Page title={t`Board editor`}><p class="muted">{t`Opening the board…`}</p></Page>
{/if}
