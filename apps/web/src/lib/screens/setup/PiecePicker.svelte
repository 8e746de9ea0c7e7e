<!-- @component A seat's piece, as a button that offers the others. -->
<script lang="ts">
  import { PIECES, type Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describePiece } from '@freehold/views';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Piece from '$lib/kit/Piece.svelte';

  interface Props {
    player: { readonly name: string; readonly piece: string };
    seat: Seat;
    onchoose: (piece: string) => void;
  }

  let { player, seat, onchoose }: Props = $props();
  let open = $state(false);

  function choose(piece: string): void {
    open = false;
    onchoose(piece);
  }
</script>

<button
  type="button"
  class="current"
  aria-label={t`Piece of seat ${seat + 1}: ${describePiece(player.piece)}`}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  <Piece {player} {seat} size={42} /><span><Icon name="down" size={12} /></span>
</button>

{#if open}
  <Dialog title={t`Choose a piece`} size="small" onclose={() => (open = false)}>
    <div class="pieces">
      {#each PIECES as piece (piece)}
        <button
          type="button"
          aria-pressed={piece === player.piece}
          data-autofocus={piece === player.piece || undefined}
          onclick={() => choose(piece)}
        >
          <Piece player={{ ...player, piece }} {seat} size={52} />{describePiece(piece)}
        </button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .current {
    position: relative;
    display: flex;
    border-radius: 50%;
  }
  .current span {
    position: absolute;
    inset: auto -3px -2px auto;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  .pieces {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-2);
  }
  .pieces button {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: 10px 0 var(--space-2);
    border-radius: 12px;
    font-size: var(--text-sm);
    font-weight: 600;
    text-transform: capitalize;
  }
  .pieces button:hover {
    background: var(--hover);
  }
  .pieces [aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
