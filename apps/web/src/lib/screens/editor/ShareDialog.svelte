<!-- @component Offers a board as a link that holds all of it, and as a file. -->
<script lang="ts">
  import type { Board } from '@freehold/engine';
  import { formatBoardLink } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { linkTo, wholeLink } from '$lib/kit/address.ts';
  import { downloadBoard } from './download-board.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import Notice from '$lib/kit/Notice.svelte';

  let { board, onclose }: { board: Board; onclose: () => void } = $props();
</script>

<Dialog title={t`Share this board`} {onclose}>
  {#await formatBoardLink(board) then fragment}
    {#if fragment}
      <LinkBox label={t`Link`} at={(origin) => wholeLink(origin, linkTo(`/boards#${fragment}`))}>
        {t`It holds the whole board as it is now. Whoever opens it gets a copy of their own, and no server keeps one.`}
      </LinkBox>
    {:else}
      <Notice>{t`This board is too large for a link. Send it as a file instead.`}</Notice>
    {/if}
  {/await}
  {#snippet footer()}
    <Button icon="download" onclick={() => downloadBoard(board)}>{t`Download the board file`}</Button>
  {/snippet}
</Dialog>
