<!-- @component Offers a game as a link that holds all of it, and as a file. -->
<script lang="ts">
  import type { GameRecord } from '@freehold/engine';
  import { formatLink } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { downloadRecord } from '$lib/files/download.ts';
  import { linkTo, wholeLink } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import Notice from '$lib/kit/Notice.svelte';

  interface Props {
    record: GameRecord;
    /** The step and the panels that are on screen, as the parameters of an address. */
    showing: URLSearchParams;
    title: string;
    onclose: () => void;
  }

  let { record, showing, title, onclose }: Props = $props();
</script>

<Dialog title={t`Share this game`} {onclose}>
  {#await formatLink(record) then fragment}
    {#if fragment}
      <LinkBox label={t`Link`} at={(origin) => wholeLink(origin, linkTo(`/replay?${showing}#${fragment}`))}>
        {t`It holds the whole game, and opens at step ${showing.get('step') ?? 0}. No server keeps a copy.`}
      </LinkBox>
    {:else}
      <Notice>{t`This game is too long for a link. Send it as a file instead.`}</Notice>
    {/if}
  {/await}
  {#snippet footer()}
    <Button icon="download" onclick={() => downloadRecord(record, title.replace(/\.(jsonl?|ya?ml)$/i, ''))}>
      {t`Download the record`}
    </Button>
  {/snippet}
</Dialog>
