<!-- @component Offers a game as a link that holds all of it, and as a file. -->
<script lang="ts">
  import type { GameRecord } from '@freehold/engine';
  import { formatLink } from '@freehold/formats';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import { downloadRecord } from '$lib/files/download.ts';

  interface Props {
    record: GameRecord;
    /** The step and the panels that are on screen, as the parameters of an address. */
    showing: URLSearchParams;
    title: string;
    onclose: () => void;
  }

  let { record, showing, title, onclose }: Props = $props();
</script>

<Dialog title="Share this game" {onclose}>
  {#await formatLink(record) then fragment}
    {#if fragment}
      <LinkBox label="Link" at={(origin) => `${origin}/replay?${showing}#${fragment}`}>
        It holds the whole game, and opens at step {showing.get('step')}. No server keeps a copy.
      </LinkBox>
    {:else}
      <Notice>This game is too long for a link. Send it as a file instead.</Notice>
    {/if}
  {/await}
  {#snippet footer()}
    <Button icon="download" onclick={() => downloadRecord(record, title.replace(/\.(jsonl?|ya?ml)$/i, ''))}>
      Download the record
    </Button>
  {/snippet}
</Dialog>
