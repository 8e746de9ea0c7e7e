<!-- @component Every piece in play, each sliding to its place. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import Piece from '$lib/kit/Piece.svelte';
  import { spotsOn, type Ring } from '$lib/kit/ring.ts';

  let { state, ring, stride }: { state: GameState; ring: Ring; stride?: number } = $props();

  const standing = $derived.by(() => {
    const inPlay = state.players
      .map((player, seat) => ({ player, seat }))
      .filter(({ player }) => !player.bankrupt);
    return inPlay.map((piece) => {
      const company = inPlay.filter(({ player }) => player.at === piece.player.at);
      const spots = spotsOn(ring.cells[piece.player.at], company.length, ring.narrowest);
      return { ...piece, ...spots[company.indexOf(piece)] };
    });
  });
</script>

{#each standing as { player, seat, x, y, size } (seat)}
  <span
    class={['piece', { mover: seat === state.turn.seat && !state.result, jailed: player.inJail }]}
    data-piece={seat}
    data-at={player.at}
    style:translate="{x - size / 2}px {y - size / 2}px"
    style:width="{size}px"
    style:--stride={stride === undefined ? null : `${stride}ms`}
  >
    {#key player.at}<span class="hop"><Piece {player} {seat} size="100%" /></span>{/key}
  </span>
{/each}

<style>
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 3;
    aspect-ratio: 1;
    pointer-events: none;
    transition: translate var(--stride, 200ms) ease-out;
    will-change: translate;
  }
  .hop {
    position: absolute;
    inset: 0;
    display: flex;
    border-radius: 50%;
    box-shadow:
      0 0 0 0.5px rgb(0 0 0 / 0.35),
      0 2px 4px rgb(0 0 0 / 0.45);
  }
  .mover {
    z-index: 4;
  }
  .mover .hop {
    box-shadow:
      0 0 0 2.5px var(--brass-bright),
      0 0 0 3.5px rgb(0 0 0 / 0.4),
      0 4px 8px 2px rgb(0 0 0 / 0.4);
    animation: hop var(--stride, 200ms) ease-out;
  }
  .jailed .hop {
    border-radius: 18%;
    background: #f09a3e;
  }
  .jailed .hop::after {
    position: absolute;
    inset: -1px;
    border: 2px solid #20242a;
    border-radius: 18%;
    background: linear-gradient(
      90deg,
      transparent 24%,
      #20242a 0 33%,
      transparent 0 67%,
      #20242a 0 76%,
      transparent 0
    );
    box-shadow: 0 0 0 2px #f09a3e;
    content: '';
  }
  @keyframes hop {
    45% {
      translate: 0 -22%;
      scale: 1.12;
    }
  }
</style>
