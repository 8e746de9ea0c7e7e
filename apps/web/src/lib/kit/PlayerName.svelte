<!-- @component A player's name as text of its own direction, cut short if it must be. With `seat`, their piece too. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import Piece from './Piece.svelte';

  let { player, seat }: { player: { readonly name: string; readonly piece: string }; seat?: Seat } = $props();
</script>

<span>
  {#if seat !== undefined}<Piece {player} {seat} size="1.4em" />{/if}<bdi
    class="truncated"
    title={player.name}
  >
    {player.name}
  </bdi>
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    max-width: 100%;
    vertical-align: bottom;
  }
  bdi {
    font-weight: 650;
  }
</style>
