<!-- @component This browser's boards, to edit, play, copy, download or delete. -->
<script lang="ts">
  import { counted, t } from '@freehold/i18n';
  import { describeWhen } from '@freehold/narration';
  import { mistakesOf } from '@freehold/views/editor';
  import { addBoard, deleteBoard, isStored, type KeptBoard } from '$lib/files/boards/kept-boards.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import BoardThumbnail from '$lib/table/board/BoardThumbnail.svelte';
  import { downloadBoard } from './download-board.ts';
  import { playBoard } from './play-board.ts';

  let { boards, onchange }: { boards: readonly KeptBoard[]; onchange: () => void } = $props();

  let deleting = $state.raw<KeptBoard | null>(null);

  const titleOf = ({ board }: KeptBoard): string => board.name || t`A board with no name`;

  function remove({ id }: KeptBoard): void {
    deleting = null;
    deleteBoard(id);
    onchange();
  }
</script>

<ul class="plain-list">
  {#each boards as kept (kept.id)}
    {const { id, board, editedAt } = $derived(kept)}
    {const title = $derived(titleOf(kept))}
    {const mistakes = $derived(mistakesOf(board).length)}
    {const obstacle = $derived(mistakes > 0 ? t`Open it, and put its mistakes right first.` : null)}
    <li class="card link-card">
      <BoardThumbnail {board} />
      <div>
        <h3 class="truncated"><a href={linkTo(`/boards/${id}`)}><bdi>{title}</bdi></a></h3>
        <p class="muted truncated fine">
          {counted(board.squares.length, '# square', '# squares')} · {describeWhen(editedAt, Date.now())}
        </p>
        {#if !isStored(id)}<p class="fine wrong">{t`Not saved: storage is full or blocked.`}</p>
        {:else if mistakes > 0}<p class="fine wrong">{counted(mistakes, '# mistake', '# mistakes')}</p>{/if}
        <div class="actions">
          <Tool
            icon="dice"
            label={t`Play ${title}`}
            disabledBecause={obstacle}
            onclick={() => playBoard(board)}
          />
          <Tool icon="edit" label={t`Edit or rename ${title}`} href={linkTo(`/boards/${id}`)} />
          <Tool
            icon="copy"
            label={t`Make a copy of ${title}`}
            onclick={() => (addBoard(board), onchange())}
          />
          <Tool
            icon="download"
            label={t`Download ${title}`}
            disabledBecause={obstacle}
            onclick={() => downloadBoard(board)}
          />
          <Tool icon="trash" label={t`Delete ${title}`} onclick={() => (deleting = kept)} />
        </div>
      </div>
    </li>
  {/each}
</ul>

{#if deleting}
  <Dialog title={t`Delete this board?`} size="small" onclose={() => (deleting = null)}>
    <div class="stack">
      <p><b><bdi>{titleOf(deleting)}</bdi></b></p>
      <p class="muted">
        {t`It cannot be brought back, unless you have its file or its link. Games played on it stay as they are.`}
      </p>
    </div>
    {#snippet footer()}
      <Button onclick={() => (deleting = null)} data-autofocus>{t`Keep it`}</Button>
      <Button variant="danger" icon="trash" onclick={() => deleting && remove(deleting)}>{t`Delete`}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
    gap: var(--space-3);
  }

  .wrong {
    color: var(--danger);
  }

  .actions {
    position: relative;
    display: flex;
    width: fit-content;
    margin-inline-start: auto;
  }
</style>
